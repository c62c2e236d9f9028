/** What the portal's frame shows: the distributor, the user and their pharmacies. */
import { endpoint } from './endpoint';
import {
  array,
  boolean,
  list,
  nothing,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';

export const brand = object({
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
  id: 'getBrand',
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
  /** As `getlistparameters` answers. Importing its shape would add the settings' rules to every page. */
  preferences: list(object({ key: string, value: string })),
});
export type UserConfig = Infer<typeof userConfig>;

export const getUserConfig = endpoint({
  id: 'getUserConfig',
  method: 'GET',
  path: 'api/user-config',
  needs: 'user',
  writes: false,
  request: nothing,
  response: userConfig,
});

const generalStatus = object({
  /** When products, stock or offers were last imported. */
  updatedAt: nullable(string),
  /** Whether the operator has given each area something to show. */
  modules: object({
    marketplace: boolean,
    gpsfarma: boolean,
    bonusfarma: boolean,
    esencia: boolean,
    links: boolean,
    catalogues: optional(boolean),
    /** There is a bank, or the pharmacy has past DEBINs. */
    payments: optional(boolean),
  }),
});
export type GeneralStatus = Infer<typeof generalStatus>;

export const getGeneralStatus = endpoint({
  id: 'getGeneralStatus',
  method: 'GET',
  path: 'api/module-general-status',
  needs: 'user',
  writes: false,
  request: nothing,
  response: generalStatus,
});

const detail = nullable(string);

const centre = object({
  id: string,
  nombre: string,
  domicilio: detail,
  codigoPostal: detail,
  localidad: detail,
  telefonos: detail,
  fax: detail,
  /** `HH:mm` in Buenos Aires. */
  cierres: array(string),
  /** 0 is Sunday. */
  dias: array(number),
});
export type Centre = Infer<typeof centre>;

export const getCentre = endpoint({
  id: 'getCentre',
  method: 'GET',
  path: 'centros/v1/api/centros/{id}',
  needs: 'user',
  writes: false,
  request: object({ id: text(40) }),
  response: centre,
});
