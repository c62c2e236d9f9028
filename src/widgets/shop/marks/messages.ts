import { defineMessages } from '../../../core/messages';

export const marksText = defineMessages('marks', {
  favorites: 'Favoritos',
  favoritesLead: 'Los productos que marcaste con la estrella, listos para pedir.',
  noFavorites: 'Abrí un producto desde la búsqueda y marcalo como favorito.',
  unmark: 'Quitar {product} de favoritos',
  links: 'Mis códigos',
  linksLead:
    'Asociá los códigos de tu sistema con nuestros productos, y tus archivos los reconocen.',
  noLinks: 'No hay códigos asociados.',
  find: 'Tu código o el producto',
  code: 'Tu código',
  needsCode: 'Escribí primero el código que usa tu sistema.',
  fromHead: 'De la casa central',
  replaceTitle: '¿Cambiar el producto de ese código?',
  replaceWarning: 'Desde ahora, tus archivos van a pedir {product}.',
  replace: 'Cambiar',
  actions: 'Acciones',
  link: 'Asociar un código',
  unlink: 'Borrar el código {code}',
  linked: '¡Producto asociado con éxito!',
  linkFailed: '¡Error asociando el producto!',
  unlinked: '¡Producto borrado con éxito!',
  unlinkFailed: '¡Error borrando el producto!',
});
