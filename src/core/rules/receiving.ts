/** Who takes part in receiving a delivery, and its limits. */

/** Every role holds one of these. */
export const SEE_RECEIVING = [
  'historial:Consultar:pedidos',
  'historial:Consultar:repartos',
] as const;

/** A Comprador counts too, though only the second lets a user claim. */
export const COUNT_BOXES = ['comprar:Generar', 'devoluciones:Generar'] as const;

/** `toClaim` is a finished count whose claims wait for an invoice, or for a user who may make them. */
export const RECEPTION_STATUSES = ['pending', 'counting', 'toClaim', 'received'] as const;
export type ReceptionStatus = (typeof RECEPTION_STATUSES)[number];

export const SHORT_EXPIRY_DAYS = 180;
export const MAX_SERIAL_LENGTH = 20;
export const MAX_ENTRIES_PER_CALL = 200;
export const MAX_ENTRIES = 10_000;
