type BadRow = [header: string, row: string, reason: string];

/** For each kind of import, a row that is rejected and the reason that staff read. */
export function badRowsFor(kunnr: string): Record<string, BadRow> {
  return {
    customers: [
      'cliente;nombre;credito',
      '77;Sur;mucho',
      'En «Límite de crédito», "mucho" no es un importe.',
    ],
    centres: [
      'centro;nombre',
      'SUR;Sur',
      'El centro SUR es nuevo, así que necesita sus horarios de cierre.',
    ],
    holidays: ['fecha;quitar', '01/05/2027;quizás', 'En «Quitar», "quizás" no es SI ni NO.'],
    debts: ['cliente;saldo', '987654;10', 'No existe el cliente 987654.'],
    invoices: [
      'cliente;tipo;numero;fecha;descripcion;neto;total',
      `${kunnr};FC;1-1;02/03/2026;Flete;10;12`,
      'El total es $12,00, y sus renglones y otros tributos suman $10,00.',
    ],
    balances: ['cliente;numero;saldo', `${kunnr};1-1;`, 'Falta el dato de «Saldo».'],
    mentas: [
      'cliente;menta;fecha;documento;importe',
      `${kunnr};1;02/03/2026;;5`,
      'Falta el dato de «Documento contable».',
    ],
    tickets: [
      'cliente;ticket;fecha;importe',
      `${kunnr};;02/03/2026;5`,
      'Falta el dato de «Número de ticket».',
    ],
    products: [
      'ean;nombre',
      '7795345009583;Uno',
      'En «Código de barras», "7795345009583" tiene mal el dígito verificador.',
    ],
    offers: ['codigo;descuento', 'NADA;5', 'Ningún producto tiene el código NADA.'],
    discounts: ['cliente;descuento', '987654;5', 'No existe el cliente 987654.'],
    stock: ['codigo;stock', ';5', 'Falta el dato de «Código».'],
    apf: [
      'cliente;numero;fecha;obra social;importe',
      `${kunnr};1;02/03/2026;;5`,
      'Falta el dato de «Obra social».',
    ],
    ecommerce: [
      'cliente;pedido;fecha;producto;cantidad;precio',
      `${kunnr};1;02/03/2026;Uno;dos;5`,
      'En «Cantidad», "dos" no es un número entero de 0 a',
    ],
  };
}
