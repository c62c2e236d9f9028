interface Cause {
  english: string;
  spanish: string;
  /** Where the buyer's text speaks of an order, or of a field of the buyer's screen. */
  forStaff?: string;
}

/** Commands read a cause in English, and buyers and staff in Spanish. `{n}` is a row or a limit. */
const CAUSES = {
  empty: {
    english: 'The file is empty.',
    spanish: 'Archivo vacío. Intentá de nuevo con otro archivo.',
  },
  allHidden: {
    english: 'Every row of the workbook is hidden. Clear its filter, and save it again.',
    spanish: 'Todas las filas de la planilla están ocultas. Quitá el filtro y guardala de nuevo.',
  },
  notText: {
    english: 'The file is neither text nor a workbook. If it is text, name its --encoding.',
    spanish:
      'El archivo no es de texto ni una planilla. Si es texto, guardalo como UTF-8 o indicá su Encoding.',
    forStaff: 'El archivo no es de texto ni una planilla. Si es texto, elegí su «Codificación».',
  },
  unknownEncoding: {
    english: 'There is no such --encoding. The usual ones are utf-8, windows-1252, cp850, utf-16.',
    spanish: 'Esa codificación (Encoding) no existe. Usá utf-8, windows-1252, cp850 o utf-16.',
    forStaff:
      'Esa «Codificación» no existe. Las habituales son utf-8, windows-1252, cp850 y utf-16.',
  },
  wrongEncoding: {
    english: 'The text is damaged, or in another encoding. Name its --encoding.',
    spanish: 'El texto está dañado o tiene otra codificación (Encoding). Guardalo como UTF-8.',
    forStaff: 'El texto está dañado o tiene otra codificación. Elegí la suya en «Codificación».',
  },
  webPage: {
    english: 'The file is an HTML or XML page, whatever its name. Save it as .xlsx or CSV.',
    spanish: 'El archivo es una página HTML o XML, no una planilla. Guardalo como .xlsx o CSV.',
  },
  damagedWorkbook: {
    english:
      'The workbook is damaged or cut short, has a password, or is an old .xls from before 1997. Save it as a plain .xlsx.',
    spanish:
      'La planilla está dañada, incompleta, es muy antigua o tiene contraseña. Guardala como .xlsx.',
  },
  unclearOds: {
    english:
      'The .ods has hidden, filtered, grouped or repeating rows, hidden sheets or errors. Save it as .xlsx.',
    spanish:
      'El .ods tiene filas ocultas, filtradas, agrupadas o de título, hojas ocultas o errores. Guardalo como .xlsx.',
  },
  tooLargeUnzipped: {
    english: 'The workbook is too large once unzipped. Copy its table to a new one.',
    spanish: 'La planilla es demasiado grande una vez descomprimida. Copiá la tabla a una nueva.',
  },
  tooManySheets: {
    english: 'The workbook has more than {n} sheets.',
    spanish: 'La planilla tiene más de {n} hojas. Dejá solo la del pedido.',
    forStaff: 'La planilla tiene más de {n} hojas. Dejá solo la que querés importar.',
  },
  tooManyRows: {
    english: 'The file has more than {n} rows. Split it.',
    spanish: 'El archivo tiene más de {n} filas. Dividilo en varios.',
  },
  tooManyColumns: {
    english: 'The file has more than {n} columns.',
    spanish: 'El archivo tiene más de {n} columnas. Dejá solo las del pedido.',
    forStaff: 'El archivo tiene más de {n} columnas. Dejá solo las que querés importar.',
  },
  tooManyCells: {
    english: 'The file has more than {n} cells.',
    spanish: 'El archivo tiene más de {n} celdas. Dejá solo las columnas del pedido.',
    forStaff: 'El archivo tiene más de {n} celdas. Dejá solo las columnas que querés importar.',
  },
  openQuote: {
    english: 'A quoted cell is never closed in row {n}, and would swallow the rows after it.',
    spanish: 'La fila {n} tiene unas comillas sin cerrar, que taparían las filas siguientes.',
  },
  cutShort: {
    english: 'The last row is incomplete: the file seems cut short.',
    spanish: 'La última fila está incompleta: el archivo parece cortado.',
  },
};

export class UnreadableFile extends Error {
  readonly spanish: string;
  readonly forStaff: string;

  constructor(
    readonly fault: keyof typeof CAUSES,
    number = 0,
  ) {
    const { english, spanish, forStaff = spanish }: Cause = CAUSES[fault];
    super(english.replace('{n}', number.toLocaleString('en')));
    this.spanish = spanish.replace('{n}', number.toLocaleString('es-AR'));
    this.forStaff = forStaff.replace('{n}', number.toLocaleString('es-AR'));
  }
}
