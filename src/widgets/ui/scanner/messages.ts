import { defineMessages } from '../../../core/messages';

/** The first three are `parseScan`'s faults. */
export const scanText = defineMessages('scan', {
  notABarcode: 'No es un código de barras de producto.',
  checkDigit: 'El código se leyó mal. Escanealo de nuevo.',
  expiry: 'El vencimiento del código no es una fecha. Escanealo de nuevo.',
  camera: 'Usar la cámara',
  cameraTitle: 'Escanear con la cámara',
  aim: 'Apuntá al código. Para contar otra caja igual, sacala de la vista y acercá la siguiente.',
  denied: 'No tenemos permiso para usar la cámara. Habilitalo en tu navegador.',
  noCamera: 'No encontramos una cámara disponible.',
  noReader: 'No pudimos cargar el lector. Revisá tu conexión.',
  done: 'Listo',
});
