/** `crypto.randomUUID` is missing on a plain-http page. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
