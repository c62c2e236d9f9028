/** The names of fields that both a form and the audit trail show. */

export const PRODUCT_FLAGS = {
  isMedicinal: 'Medicamento',
  isCool: 'Cadena de frío',
  isTraceable: 'Trazable',
  needsVale: 'Requiere vale',
};

export const PRODUCT_LABELS = {
  ...PRODUCT_FLAGS,
  name: 'Nombre',
  presentation: 'Presentación',
  drug: 'Droga',
  lab: 'Laboratorio',
  price: 'PVP',
  taxRate: 'IVA (%)',
  minOrder: 'Venta mínima',
  maxSales: 'Venta máxima',
  packSize: 'Unidades por paquete',
  monthlyCap: 'Cupo mensual',
};

export const POLICY_DAYS = {
  missingDays: 'Días para faltantes',
  leftoversDays: 'Días para sobrantes',
  commoditiesDays: 'Días para mercadería',
  expiredDays: 'Días para vencidos',
  daysBeforeExpiry: 'Días antes de vencer',
  daysAfterExpiry: 'Días después de vencer',
};
