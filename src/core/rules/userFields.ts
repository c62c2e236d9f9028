/** What describes a user. The form and the gateway check it by the same rules. */
export interface UserFields {
  kunnrId: string;
  firstname: string;
  lastname: string;
  idDocument: string;
  email: string;
  phoneNumber: string;
  roleId: string;
}

export type UserField = keyof UserFields;

const NAME = /^(?=.*[\p{L}\p{N}])[\p{L}\p{M}\p{N}_ '’.-]{2,20}$/u;
const NAME_RULE = 'tiene que tener entre 2 y 20 letras, sin símbolos.';

const EMAIL = /^(?=.{6,254}$)[\w'+-]+(\.[\w'+-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z]{2,}$/i;

const RULES: Record<UserField, [RegExp, string]> = {
  kunnrId: [/^[\w ]{2,20}$/, 'Elegí una farmacia.'],
  firstname: [NAME, `El nombre ${NAME_RULE}`],
  lastname: [NAME, `El apellido ${NAME_RULE}`],
  idDocument: [/^\d{7,8}$/, 'El DNI tiene que tener 7 u 8 dígitos.'],
  email: [EMAIL, 'El email tiene que ser una dirección como nombre@farmacia.com.ar.'],
  phoneNumber: [/^\d{5,11}$/, 'El teléfono tiene que tener entre 5 y 11 dígitos.'],
  roleId: [/^.{1,20}$/, 'Elegí un rol.'],
};

/** A field as it is stored. People write a DNI with dots, and a phone with spaces and hyphens. */
export function tidyField(field: UserField, typed: string): string {
  const text = typed.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (field === 'idDocument') return text.replace(/[. ]/g, '');
  if (field === 'phoneNumber') return text.replace(/[ ()-]/g, '');
  return field === 'email' ? text.toLowerCase() : text;
}

export function faultOfField(field: UserField, typed: string): string | undefined {
  const [rule, message] = RULES[field];
  return rule.test(tidyField(field, typed)) ? undefined : message;
}
