import { defineMessages } from '../../../core/messages';

/** A topic's text is its question, a line break, and its answer. */
export const helpText = defineMessages('help', {
  lead: 'Cómo pedir, y qué pasa después.',
  steps: 'Un pedido, paso a paso',
  step1:
    'Escribí en el buscador de arriba al menos tres letras del producto o de la droga, o su código de barras.',
  step2:
    'Bajá a los resultados con la flecha ↓, escribí la cantidad y apretá Enter. El producto queda en el carrito y el cursor vuelve al buscador.',
  step3:
    'Revisá el carrito. Lo comparten todos los usuarios de la sucursal, y se conserva aunque cierres el navegador.',
  step4:
    'Tocá «Confirmar compra», o apretá Ctrl+Enter, antes del próximo cierre. Hasta ese momento no hay pedido ni stock reservado.',
  step5:
    'Mirá el resultado: cada línea dice cuántas unidades se confirmaron. Las que faltaron no se facturan.',
  faster: 'Pedidos largos',
  file: '¿Puedo subir el pedido de mi sistema?\nSí, con «Subir archivo». Acepta el archivo de texto de tu sistema, un CSV, una planilla (.xlsx, .xls u .ods) o una lista pegada. Antes de confirmar ves qué pasó con cada línea. Ese pedido va aparte y no toca el carrito.',
  scanner:
    '¿Cómo uso el lector de códigos?\nMarcá la casilla del lector EAN, junto al buscador, y escaneá las cajas una tras otra. Cada lectura cuenta una caja, y el mínimo o el paquete se aplican al total.',
  repeat:
    '¿Cómo repito un pedido?\nEn Historiales, abrí el pedido y volvé a agregarlo al carrito, entero o en parte. Va con los precios de hoy.',
  cart: 'Cantidades y stock',
  adjusted:
    '¿Por qué cambió la cantidad que escribí?\nAlgunos productos tienen un mínimo, un máximo por compra o se venden por paquete cerrado. El portal ajusta la cantidad y te avisa. Las cantidades de más de 99 se marcan en rojo para que las revises.',
  reminder:
    '¿Qué es un recordatorio?\nEs un producto sin stock que queda anotado en el carrito. No se pide ni se cobra. Cuando vuelve a haber, lo pasás al pedido desde la pestaña Recordatorio.',
  missing:
    '¿Qué son los faltantes del carrito?\nLas unidades que pediste en la última semana y no pudimos enviar. Desde esa pestaña podés pedirlas de nuevo.',
  offer:
    '¿Cómo consigo el precio de una oferta?\nLa oferta dice desde cuántas unidades vale. Al llegar a esa cantidad, el descuento se aplica solo.',
  after: 'Al confirmar y después',
  cutoff:
    '¿Cuándo sale mi pedido?\nEn el reparto del primer cierre posterior a tu confirmación. Los próximos cierres están en la página de inicio, en hora de Buenos Aires. Si preferís pasar a buscarlo, marcá «Retiro en droguería».',
  blocked:
    '¿Por qué no puedo confirmar?\nPuede que el crédito esté excedido o no alcance para este pedido, que haya deuda vencida, que la cuenta esté inhabilitada o que tu usuario no tenga permiso para comprar. El carrito dice cuál es el motivo.',
  outage:
    'Se cortó internet al confirmar. ¿Se duplica el pedido?\nNo. Cuando vuelve la conexión, el carrito te muestra el pedido o te avisa que no entró. Lo que cargues mientras tanto queda guardado en tu navegador.',
  returns:
    '¿Qué hago si algo llegó mal o no llegó?\nCargalo en Devoluciones, según el caso: sobrante, vencido, mercadería o faltante. Cuando la droguería lo aprueba, la nota de crédito se descuenta de tu deuda.',
  account: 'Tu cuenta',
  users:
    '¿Cómo le doy acceso a otra persona?\nEl titular la invita desde Perfil, y elige qué puede hacer. Cada persona tiene su propia contraseña.',
  branch:
    '¿Cómo pido para otra sucursal?\nElegila en la barra de arriba. Cada sucursal tiene su carrito, su crédito y su historial.',
  contact: '¿No encontraste lo que buscabas? Escribinos.',
});
