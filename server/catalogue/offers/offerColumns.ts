import { CUSTOMER_COLUMNS, CUSTOMER_LABELS } from '../../accounts/customers/readCustomers';
import type { Labels } from '../../platform/imports/labels';
import { PRODUCT_COLUMNS, PRODUCT_LABELS } from '../import/columns';
import { KEY_COLUMNS, KEY_LABELS } from '../import/productFinder';

export const OFFER_COLUMNS = {
  ...KEY_COLUMNS,
  discount: ['descuento', 'porcentaje', 'dto', 'descuento*'],
  minimum: ['minimo', 'cantidadminima', 'cantminima', 'minimooferta', 'unidades', 'cantidad'],
  kunnr: CUSTOMER_COLUMNS.kunnr,
  group: CUSTOMER_COLUMNS.group,
  starts: ['desde', 'vigenciadesde', 'fechadesde', 'validodesde', 'inicio'],
  ends: ['hasta', 'vence', 'vencimiento', 'vigencia', 'vigenciahasta', 'fechahasta', 'validohasta'],
  transfer: ['transfer'],
  unmissableGroup: PRODUCT_COLUMNS.unmissableGroup,
  monthlyCap: PRODUCT_COLUMNS.monthlyCap,
  packSize: PRODUCT_COLUMNS.packSize,
} as const;

export type OfferField = keyof typeof OFFER_COLUMNS;

export const OFFER_LABELS: Labels<OfferField> = {
  ...KEY_LABELS,
  discount: 'Descuento',
  minimum: 'Cantidad mínima',
  kunnr: CUSTOMER_LABELS.kunnr,
  group: CUSTOMER_LABELS.group,
  starts: 'Vigente desde',
  ends: 'Vigente hasta',
  transfer: 'Transfer',
  unmissableGroup: PRODUCT_LABELS.unmissableGroup,
  monthlyCap: PRODUCT_LABELS.monthlyCap,
  packSize: PRODUCT_LABELS.packSize,
};
