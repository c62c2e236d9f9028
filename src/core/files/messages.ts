import { defineMessages } from '../messages';
import { FILE_FAULTS } from '../rules/orderFile';

export const fileText = defineMessages('file', {
  ...FILE_FAULTS,
  uploaded: '¡Archivo subido con éxito! Revisá tu pedido y confirmalo para procesar la compra.',
  missingMaterials:
    'No pudimos determinar a qué material pertenecen algunos productos. Revisá tu pedido.',
  notSent: 'No pudimos enviar el archivo. Revisá tu conexión, elegilo de nuevo y subilo.',
  editFailed: '¡Error editando la cantidad del producto!',
  edited: 'Cantidad editada con éxito',
  removed: 'Producto eliminado con éxito',
  replaced: 'La línea {line} ahora es {product}.',
  willChange: '{note} La cantidad será modificada en el pedido.',
});
