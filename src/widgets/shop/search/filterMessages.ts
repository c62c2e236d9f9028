import { defineMessages } from '../../../core/messages';

export const filterText = defineMessages('filters', {
  types: 'Tipo de búsqueda',
  All: 'Todos',
  Offers: 'Ofertas',
  Unmissable: 'Imperdibles',
  filters: 'Filtros',
  clear: 'Quitar filtros',
  any: 'Todos',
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
