import { endpoint } from './endpoint';
import { integer, nullable, object, string } from './fields';

export const getApprovalNeed = endpoint({
  id: 'getApprovalNeed',
  note: 'Why an order of this total, in centavos, would wait for approval. Null if it would not.',
  method: 'GET',
  path: 'pedidos/v2/approvals/need',
  needs: ['comprar:Generar'],
  writes: false,
  shows: ['orders', 'users'],
  request: object({ centavos: integer(0, Number.MAX_SAFE_INTEGER) }),
  response: object({ cause: nullable(string) }),
});
