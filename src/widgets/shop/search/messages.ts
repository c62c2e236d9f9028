import { defineMessages } from '../../../core/messages';

export const searchText = defineMessages('search', {
  label: 'Buscar productos',
  placeholder: 'Buscá por descripción o código',
  signIn: 'Ingresá para ver tus precios y hacer tu pedido.',
  start: 'Escribí al menos 3 letras del producto, la droga o el laboratorio, o su código.',
  keys: '↓ elige, escribí la cantidad y Enter la agrega',
  notFound: 'MATERIAL NO ENCONTRADO',
  tryAgain: 'Probá con menos palabras, o revisá el código.',
  corrected: 'No encontramos «{typed}». Mostramos resultados para «{corrected}».',
  ignored: 'No encontramos nada con «{word}». Mostramos resultados para «{corrected}».',
  results: 'Resultados',
  count: '{count} productos',
  countOne: '1 producto',
  ean: 'Lector EAN',
  upload: 'Subir archivo',
  filters: 'Filtros',
  lab: 'Laboratorio',
  pvp: 'PVP',
  suggested: 'sugerido',
  price: 'Tu precio',
  plusTax: '+ IVA {tax}',
});
