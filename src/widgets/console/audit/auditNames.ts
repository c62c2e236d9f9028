/** What the audit trail's types, fields and actors are called. What is not listed shows as it is. */
import type { AuditRow } from '../../../core/contract/operator/operations';
import { formatMoney } from '../../../core/rules/format';
import { OVERDUE_DAYS } from '../kit/fields';
import { POLICY_DAYS, PRODUCT_LABELS } from '../kit/labels';

type Names = Partial<Record<string, string>>;

/** By the start of the types that each covers. */
export const AUDIT_TOPICS = {
  'order.': 'Pedidos',
  'delivery.': 'Repartos',
  'account.': 'Crédito y bloqueos',
  'payment.': 'Pagos',
  'invoice.': 'Comprobantes',
  'return.': 'Devoluciones',
  'recall.': 'Retiros',
  'user.': 'Usuarios',
  'impersonation.': 'Visitas a portales',
  'product.': 'Productos',
  'prices.': 'Precios',
  'import.': 'Archivos',
  'content.': 'Contenido',
  'staff.': 'Equipo',
  'operatorKey.': 'Claves',
  'programKey.': 'Claves de farmacias',
  'partner.': 'Socios',
  'setting.': 'Reglas',
};

const EVENTS: Names = {
  'account.changed': 'Cambió una cuenta',
  'account.overdueEnded': 'Salió de mora',
  'account.overdueStarted': 'Entró en mora',
  'account.termsChanged': 'Cambió el plazo',
  'approval.asked': 'Un pedido esperó la aprobación de la farmacia',
  'approval.decided': 'La farmacia decidió un pedido en espera',
  'approval.due': 'Se le recordó a la farmacia un pedido en espera',
  'bank.accountAdded': 'Se agregó una cuenta bancaria',
  'bank.accountRemoved': 'Se quitó una cuenta bancaria',
  'bank.termsAccepted': 'Se aceptaron los términos del banco',
  'billing.changed': 'Cambió quién factura',
  'catalogue.changed': 'Cambió el catálogo',
  'content.changed': 'Cambió el contenido',
  'debin.failed': 'Falló un DEBIN',
  'debin.requested': 'Se pidió un DEBIN',
  'debt.adjusted': 'Se ajustó una deuda',
  'delivery.closed': 'Se armó el reparto',
  'delivery.lots': 'Se anotaron los lotes del reparto',
  'delivery.moved': 'Avanzó el reparto',
  'delivery.recalled_lot': 'Salió un lote retirado en el reparto',
  'delivery.received': 'La farmacia controló el reparto',
  'ecommerce.statusSet': 'Cambió un pedido de e-commerce',
  'impersonation.started': 'Se miró el portal de un cliente',
  'limits.set': 'La farmacia cambió un límite de compra',
  'import.applied': 'Se aplicó un archivo',
  'import.cancelled': 'Se canceló una lista',
  'import.ran': 'Llegó la fecha de una lista',
  'import.reviewed': 'Se revisó una lista',
  'import.scheduled': 'Se programó una lista',
  'invoice.issued': 'Se emitió el comprobante',
  'notification.sent': 'Se envió un aviso',
  'operatorKey.changed': 'Cambió la clave',
  'order.cancelled': 'Se canceló el pedido',
  'order.changed': 'Se modificó el pedido',
  'order.held': 'Se retuvo el pedido',
  'order.placed': 'Se hizo el pedido',
  'order.short': 'No salió todo el pedido',
  'order.unfilled': 'Se cerró sin unidades el pedido',
  'orderChanges.set': 'Cambió la regla sobre cambios en pedidos',
  'partner.changed': 'Cambió un socio',
  'partner.linkSecretChanged': 'Cambió el secreto de vínculos de un socio',
  'partner.secretChanged': 'Cambió el secreto de un socio',
  'partner.userLinked': 'Se vinculó con un socio a',
  'partner.userUnlinked': 'Se desvinculó de un socio a',
  'payment.received': 'Se recibió el pago',
  'payment.reversed': 'Se anuló el pago',
  'prices.accepted': 'Se aceptaron precios retenidos',
  'prices.discarded': 'Se descartaron precios retenidos',
  'prices.undone': 'Se deshizo una lista de precios',
  'product.edited': 'Se editó el producto',
  'product.merged': 'Se unió un duplicado a',
  'programKey.created': 'Se creó la clave de programa',
  'programKey.revoked': 'Se revocó la clave de programa',
  'programKey.switched': 'Cambió el permiso de usar claves',
  'recall.answered': 'Se respondió al retiro',
  'recall.lifted': 'Se levantó el retiro',
  'recall.notified': 'Se avisó del retiro',
  'recall.started': 'Se inició el retiro',
  'recall.withdrawn': 'Se avisó que se levantó el retiro',
  'records.imported': 'Se cargaron registros',
  'return.decided': 'Se resolvió la devolución',
  'return.deleted': 'Se eliminó la devolución',
  'return.requested': 'Se pidió la devolución',
  'setting.changed': 'Cambió una regla',
  'staff.changed': 'Cambió la cuenta del equipo de',
  'user.emailChanged': 'Cambió el email de',
  'user.invited': 'Se invitó a',
  'user.joined': 'Eligió su primera contraseña',
  'user.linkMailed': 'Se envió un enlace a',
  'user.passwordChanged': 'Cambió la contraseña de',
  'user.removed': 'Se dio de baja a',
  'user.signedOutEverywhere': 'Salió de todos los sitios',
  'user.unlocked': 'Se destrabó a',
  'user.updated': 'Cambió el usuario',
  'webhook.changed': 'Cambió el webhook',
};

const MONEY: Names = {
  creditLimit: 'Límite de crédito',
  orderLimit: 'Límite por pedido',
  monthLimit: 'Límite por mes',
  debt: 'Deuda',
  total: 'Total',
  credit: 'Crédito',
  price: 'PVP',
};

const FIELDS: Names = {
  ...MONEY,
  ...PRODUCT_LABELS,
  ...POLICY_DAYS,
  status: 'Estado',
  disabled: 'Bloqueado',
  isLocked: 'Trabado',
  note: 'Motivo',
  stock: 'Stock',
  username: 'Usuario',
  email: 'Email',
  role: 'Rol',
  kunnr: 'Cliente',
  customers: 'Clientes',
  passwordExpiresAt: 'Vence la contraseña',
  hasSecondFactor: 'Segundo factor',
  scopes: 'Alcance',
  key: 'Clave',
  origins: 'Sitios',
  permissions: 'Permisos',
  host: 'Servidor',
  url: 'Dirección',
  title: 'Título',
  description: 'Descripción',
  subject: 'Asunto',
  picture: 'Imagen',
  product: 'Producto',
  lot: 'Lote',
  mode: 'Factura',
  allowed: 'Permitidos',
  phone: 'Teléfono',
  kind: 'Tipo',
  list: 'Lista',
  day: 'Fecha',
  read: 'Filas leídas',
  imported: 'Filas guardadas',
  rejected: 'Filas rechazadas',
  added: 'Nuevos',
  changed: 'Cambiados',
  unchanged: 'Sin cambios',
  coldChain: 'Cadena de frío',
  partner: 'Socio',
  accent: 'Color',
  hasLogo: 'Logo',
  areKeysOff: 'Claves desactivadas',
  kunnrs: 'Sucursales',
  isZeroRated: 'Gravado al 0%',
  isRetired: 'Discontinuado',
  successor: 'Reemplazo',
  duplicate: 'Duplicado',
  code: 'Código',
  count: 'Cantidad',
  fallPercent: 'Baja máxima (%)',
  risePercent: 'Suba máxima (%)',
  paymentDays: 'Plazo de pago',
  'invoices.paymentDays': 'Plazo de pago',
  overdueDays: OVERDUE_DAYS.label,
  'ledger.overdueDays': OVERDUE_DAYS.label,
  isOverdueExempt: 'Sin bloqueo por mora',
  'staff.requiresSecondFactor': 'Segundo factor obligatorio',
};

const VALUES: Names = {
  true: 'sí',
  false: 'no',
  self: 'Botica',
  erp: 'el ERP',
  open: 'abierto',
  closed: 'cerrado',
  shipped: 'despachado',
  cancelled: 'cancelado',
  trimmed: 'recortado',
  withdrawn: 'retirado',
  preparing: 'en preparación',
  dispatched: 'despachado',
  delivered: 'entregado',
  pending: 'pendiente',
  approved: 'aprobada',
  partial: 'aprobada en parte',
  rejected: 'rechazada',
};

export function nameEvent(type: string): string {
  return EVENTS[type] ?? type;
}

export function nameActor({ kind, name }: AuditRow['actor']): string {
  if (kind === 'job') return 'Automático';
  if (kind === 'operator') return name === 'botica command' ? 'Línea de comandos' : `Clave ${name}`;
  if (kind === 'partner') return `${name} (socio)`;
  if (kind === 'key') return `${name} (programa de la farmacia)`;
  return kind === 'user' ? `${name} (farmacia)` : name || 'Sin identificar';
}

export function describeFieldChange({ field, before, after }: AuditRow['changes'][number]): string {
  const isCoded = (value: string): boolean =>
    /^(status|mode)$/.test(field) || /^(true|false)$/.test(value);
  const show = (value: string): string =>
    MONEY[field] ? formatMoney(Number(value)) : (isCoded(value) && VALUES[value]) || value;
  const label = FIELDS[field] ?? field;
  if (before === null) return `${label}: ${show(after ?? '')}`;
  return `${label}: ${show(before)} → ${after === null ? 'nada' : show(after)}`;
}
