/** The operator reads a cause in English, and a buyer in Spanish. */
const CAUSES = {
  empty: {
    english: 'The file is empty.',
    spanish: 'Archivo vacío. Intentá de nuevo con otro archivo.',
  },
  oldExcel: {
    english: 'The file is an old .xls or has a password. Save it as a plain .xlsx or as CSV.',
    spanish: 'El archivo es un .xls antiguo o tiene contraseña. Guardalo como .xlsx o CSV.',
  },
  notText: {
    english: 'The file is neither text nor an .xlsx workbook.',
    spanish: 'El archivo no es de texto ni una planilla .xlsx.',
  },
  damagedWorkbook: {
    english: 'The workbook is damaged, cut short, or not an .xlsx.',
    spanish: 'La planilla está dañada, incompleta o no es un .xlsx.',
  },
  tooLargeUnzipped: {
    english: 'The workbook is too large once unzipped.',
    spanish: 'La planilla es demasiado grande una vez descomprimida.',
  },
  mixedEncoding: {
    english: 'The text is UTF-8 with damaged bytes, or mixes two encodings.',
    spanish: 'El texto está dañado o mezcla dos codificaciones.',
  },
  openQuote: {
    english: 'A quoted cell is never closed: the file is damaged or cut short.',
    spanish: 'Hay unas comillas sin cerrar: el archivo está dañado o incompleto.',
  },
  cutShort: {
    english: 'The last row is incomplete: the file seems cut short.',
    spanish: 'La última fila está incompleta: el archivo parece cortado.',
  },
};

export class UnreadableFile extends Error {
  readonly spanish: string;

  constructor(readonly fault: keyof typeof CAUSES) {
    super(CAUSES[fault].english);
    this.spanish = CAUSES[fault].spanish;
  }
}
