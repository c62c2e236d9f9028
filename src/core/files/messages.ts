import { defineMessages } from '../messages';
import { DRAFT_GONE, FILE_FAULTS } from '../rules/orderFile';

export const fileText = defineMessages('file', {
  ...FILE_FAULTS,
  uploaded: '¡Archivo subido con éxito! Revisá tu pedido y confirmalo para procesar la compra.',
  missingMaterials:
    'No pudimos determinar a qué material pertenecen algunos productos. Revisá tu pedido.',
  missingQuantities: 'Falta saber la cantidad de algunos productos. Revisá tu pedido.',
  missingChoices: 'Falta elegir el producto de algunas líneas. Revisá tu pedido.',
  byBranch: 'El archivo tiene un pedido por sucursal. Revisá y confirmá cada uno.',
  draftGone: DRAFT_GONE,
  nothingSupplied: 'No hay stock de ningún producto del archivo. Solo registramos las faltas.',
  notSent: 'No pudimos enviar el archivo. Revisá tu conexión, elegilo de nuevo y subilo.',
  editFailed: '¡Error editando la cantidad del producto!',
  edited: 'Cantidad editada con éxito',
  removed: 'Producto eliminado con éxito',
  replaced: 'La línea {line} ahora es {product}.',
  willChange: '{note} La cantidad será modificada en el pedido.',
});
