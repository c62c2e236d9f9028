import { defineMessages } from '../../core/messages';

export const listText = defineMessages('list', {
  filters: 'Filtros',
  from: 'Desde',
  to: 'Hasta',
  incomplete: 'Completá las dos fechas.',
  dayFormat: 'dd/mm/aaaa',
  search: 'Buscar',
  branch: 'Sucursal',
  allBranches: 'Todas las sucursales',
  export: 'Exportar',
});
