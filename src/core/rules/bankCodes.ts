/** Argentine bank and tax identifiers. Each reader gives the bare value, or what is wrong with it. */

export type Checked<Value> = { value: Value; fault?: undefined } | { fault: string };

const CBU_LENGTH = 22;
const CUIT_LENGTH = 11;

function weightedSum(digits: string, weights: string): number {
  return [...weights].reduce((sum, weight, at) => sum + Number(weight) * Number(digits[at]), 0);
}

/** A CBU or CVU with its two check digits, from its bank's 7 digits and its account's 13. */
export function withCbuChecks(bank: string, account: string): string {
  const check = (digits: string, weights: string): number =>
    (10 - (weightedSum(digits, weights) % 10)) % 10;
  return `${bank}${check(bank, '7139713')}${account}${check(account, '3971397139713')}`;
}

/** A virtual wallet's key starts with 000. */
export function kindOfCbu(cbu: string): 'CBU' | 'CVU' {
  return cbu.startsWith('000') ? 'CVU' : 'CBU';
}

/** A CBU or CVU as 22 digits, or an alias in lower case. */
export function readAccountKey(typed: string): Checked<string> {
  const text = typed.trim();
  if (text === '') return { fault: 'Ingresá el CBU, el CVU o el alias de la cuenta.' };
  // An alias could be all digits, but a CBU cut short is far likelier, and names another account.
  if (/^[\d\s-]+$/.test(text)) return readCbu(text.replace(/\D/g, ''));
  if (/^[a-z\d.-]{6,20}$/i.test(text)) return { value: text.toLowerCase() };
  return {
    fault: 'Un alias tiene de 6 a 20 caracteres: letras sin tilde, números, puntos o guiones.',
  };
}

function readCbu(digits: string): Checked<string> {
  if (digits.length !== CBU_LENGTH) {
    return { fault: `Un CBU o CVU tiene ${CBU_LENGTH} dígitos, y este tiene ${digits.length}.` };
  }
  const right = withCbuChecks(digits.slice(0, 7), digits.slice(8, 21));
  if (right === digits) return { value: digits };
  const block = right[7] === digits[7] ? 'últimos 14' : 'primeros 8';
  return {
    fault: `El dígito verificador del ${kindOfCbu(digits)} no coincide. Revisá los ${block} dígitos.`,
  };
}

/** A CUIT as 11 digits. */
export function readCuit(typed: string): Checked<string> {
  const digits = typed.replace(/[\s.-]/g, '');
  if (!/^\d+$/.test(digits) || digits.length !== CUIT_LENGTH) {
    return { fault: `Un CUIT tiene ${CUIT_LENGTH} dígitos, como 30-50084630-1.` };
  }
  const check = (11 - (weightedSum(digits, '5432765432') % 11)) % 11;
  if (check === Number(digits[10]) && Number(digits) > 0) return { value: digits };
  return { fault: 'El dígito verificador del CUIT no coincide. Revisá el número.' };
}

/** `30-50084630-1` */
export function formatCuit(cuit: string): string {
  return cuit.replace(/^(\d\d)(\d{8})(\d)$/, '$1-$2-$3');
}
