import { defineMessages } from '../../../core/messages';

export const filterText = defineMessages('filters', {
  Offers: 'Ofertas',
  Unmissable: 'Imperdibles',
  filters: 'Filtros',
  clear: 'Quitar filtros',
  any: 'Todos',
  none: 'No hay filtros que acoten esta búsqueda.',
  sector: 'Sector',
  lab: 'Laboratorio',
  categoria: 'Categoría',
  subcategoria: 'Subcategoría',
  segmento: 'Segmento',
  subsegmento: 'Subsegmento',
  grupoImperdible: 'Grupo imperdible',
  news: 'Novedades',
  fragrance: 'Fragancias',
  healthy: 'Saludables',
});
