import type { Brand } from '../../src/core/contract/portal';
import type { Db } from '../platform/database/Database';
import { companyName, defineSetting } from '../platform/settings';

export const brandDetails = defineSetting<Omit<Brand, 'name'>>('company.details', {
  logoUrl: null,
  phone: null,
  email: null,
  whatsapp: null,
  cuit: null,
  taxDataUrl: null,
});

export async function readBrand(db: Db): Promise<Brand> {
  return { ...(await brandDetails.read(db)), name: await companyName.read(db) };
}
