/** One line of a CSV file, with its line end. */
export function csvLine(values: readonly unknown[], separator = ','): string {
  return `${values.map(toField).join(separator)}\r\n`;
}

function toField(value: unknown): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet runs a cell that starts like a formula, even between quotes.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
