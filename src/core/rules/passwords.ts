/** Each form has its own rule. A function here gives the message for a password that breaks it. */

export const PASSWORD_TEXT = {
  linkRule:
    'La contraseña debe tener entre 8 y 16 caracteres, con al menos un número, una minúscula y una mayúscula',
  changeRule:
    'La contraseña debe ser alfanumérica, debe tener entre 8 y 16 caracteres y al menos una letra mayúscula',
  same: 'Las nueva contraseña no puede ser igual a la anterior',
  mismatch: 'Las contraseñas no coinciden',
  wrong: 'Ingresaste un usuario incorrecto, contraseña incorrecta o ambos. Intenta de nuevo.',
  notChanged:
    'No se ha podido realizar el cambio de contraseña o la contraseña actual no es válida.',
};

/** For a password that is set by a mailed link. */
export function faultOfLinkPassword(password: string): string | undefined {
  const isValid = [/^.{8,16}$/u, /\d/, /\p{Ll}/u, /\p{Lu}/u].every((rule) => rule.test(password));
  return isValid ? undefined : PASSWORD_TEXT.linkRule;
}

/** For a password that replaces a known one. */
export function faultOfChangedPassword(password: string, current: string): string | undefined {
  if (!/^[\p{L}\d]{8,16}$/u.test(password) || !/\p{Lu}/u.test(password)) {
    return PASSWORD_TEXT.changeRule;
  }
  return password === current ? PASSWORD_TEXT.same : undefined;
}

export function faultOfRepeat(password: string, repeat: string): string | undefined {
  return password === repeat ? undefined : PASSWORD_TEXT.mismatch;
}
