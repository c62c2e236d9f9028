/** What the portal's frame shows: the distributor, the user and their pharmacies. */
import { endpoint } from './endpoint';
import { array, nothing, nullable, object, string, type Infer } from './fields';
import { parameters } from './userSettings';

const brand = object({
  name: string,
  /** A `data:` address, which any page's policy can allow without naming the gateway. */
  logoUrl: nullable(string),
  /** The general switchboard. */
  phone: nullable(string),
  email: nullable(string),
  whatsapp: nullable(string),
  cuit: nullable(string),
  /** The tax authority's page about the distributor. */
  taxDataUrl: nullable(string),
});
export type Brand = Infer<typeof brand>;

export const getBrand = endpoint({
  method: 'GET',
  path: 'api/brand',
  needs: 'anyone',
  writes: false,
  request: nothing,
  response: brand,
});

const userConfig = object({
  brand,
  profile: object({
    firstname: string,
    lastname: string,
    occupation: string,
    parentKunnrId: string,
    pharmacyName: string,
    profilePhotoUrl: nullable(string),
  }),
  /** The user's pharmacy, then its branches. */
  pharmacies: array(object({ kunnr: string, name: string, centreId: nullable(string) })),
  preferences: parameters,
});
export type UserConfig = Infer<typeof userConfig>;

export const getUserConfig = endpoint({
  method: 'GET',
  path: 'api/user-config',
  needs: 'user',
  writes: false,
  request: nothing,
  response: userConfig,
});
