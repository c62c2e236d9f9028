/** Apart from `recalls.ts`, so that the portal's home does not load the returns' contract. */
import { SEE_RECALLS } from '../rules/recalls';
import { endpoint } from './endpoint';
import { nothing, number, object } from './fields';

export const countRecalls = endpoint({
  id: 'countRecalls',
  method: 'GET',
  path: 'devoluciones/v1/recalls/count',
  needs: SEE_RECALLS,
  writes: false,
  shows: ['returns'],
  request: nothing,
  response: object({ total: number, unanswered: number }),
});
