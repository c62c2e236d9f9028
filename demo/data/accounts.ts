/** Made-up pharmacies, users and partners. */
import type { centres, partners, pharmacies, users } from '../../server/accounts/tables';
import { staff } from '../../server/accounts/tables';
import { BUYING, HISTORY } from '../../src/core/rules/roles';

export const DEMO_PASSWORD = 'Botica2026';

const MILLION = 100_000_000;

export const CENTRES: (typeof centres.$inferInsert)[] = [
  {
    id: 'CABA',
    name: 'Centro Barracas',
    cutoffTimes: ['11:30', '19:00'],
    address: 'Calle del Depósito 100',
    postalCode: 'C1000',
    locality: 'CABA',
    phones: '011 0000-0001',
    fax: '011 0000-0002',
  },
  {
    id: 'ROS',
    name: 'Centro Rosario',
    cutoffTimes: ['13:00', '20:30'],
    address: 'Calle del Puerto 200',
    postalCode: 'S2000',
    locality: 'Rosario',
  },
];

type DemoPharmacy = typeof pharmacies.$inferInsert & { openingDebt?: number };

const DEL_PARQUE = { centreId: 'CABA', discountPercentage: 31.5, cuit: '30999000017' };

export const PHARMACIES: DemoPharmacy[] = [
  {
    ...DEL_PARQUE,
    kunnr: '0000100001',
    name: 'Farmacia del Parque',
    address: 'Av. de los Tilos 1450, CABA',
    gln: '2000001000014',
    creditLimit: 250 * MILLION,
    openingDebt: 1_284_350_75,
  },
  {
    ...DEL_PARQUE,
    kunnr: '0000100002',
    parentKunnr: '0000100001',
    name: 'Del Parque Norte',
    address: 'Calle del Ceibo 220, CABA',
    gln: '2000001000021',
    creditLimit: 40 * MILLION,
    openingDebt: 312_900_00,
  },
  {
    ...DEL_PARQUE,
    kunnr: '0000100003',
    parentKunnr: '0000100001',
    name: 'Del Parque Estación',
    address: 'Pasaje del Andén 35, CABA',
    creditLimit: 15 * MILLION,
  },
  {
    kunnr: '0000200001',
    name: 'Farmacia La Vecina',
    address: 'Bv. del Río 980, Rosario',
    centreId: 'ROS',
    cuit: '30999000025',
    gln: '2000002000013',
    discountPercentage: 28,
    creditLimit: 120 * MILLION,
    openingDebt: 540_120_40,
  },
  {
    kunnr: '0000300001',
    name: 'Farmacia El Límite',
    address: 'Av. del Jacarandá 3010, CABA',
    centreId: 'CABA',
    cuit: '30999000033',
    discountPercentage: 27,
    creditLimit: 2 * MILLION,
    openingDebt: 2_350_000_00,
  },
  {
    kunnr: '0000400001',
    name: 'Farmacia La Pausa',
    address: 'Calle del Ombú 77, CABA',
    centreId: 'CABA',
    cuit: '30999000041',
    discountPercentage: 27,
    creditLimit: 5 * MILLION,
    disabled: true,
  },
];

type DemoUser = Omit<typeof users.$inferInsert, 'lastname'> & { about: string };

const OWNER = { kunnr: '0000100001', role: 'Titular' } as const;

export const USERS: DemoUser[] = [
  { ...OWNER, username: 'titular', firstname: 'Titular', about: 'owner, with two branches' },
  { ...OWNER, username: 'comprador', firstname: 'Comprador', role: 'Comprador', about: 'buys' },
  { ...OWNER, username: 'consulta', firstname: 'Consulta', role: 'Consulta', about: 'only looks' },
  {
    ...OWNER,
    kunnr: '0000200001',
    username: 'vecina',
    firstname: 'Vecina',
    about: 'owner of another pharmacy',
  },
  {
    ...OWNER,
    kunnr: '0000300001',
    username: 'excedida',
    firstname: 'Excedida',
    about: 'credit exceeded',
  },
  {
    ...OWNER,
    kunnr: '0000400001',
    username: 'inhabilitada',
    firstname: 'Inhabilitada',
    about: 'account disabled',
  },
  {
    kunnr: '0000200001',
    role: 'Comprador',
    username: 'vencida',
    firstname: 'Vencida',
    passwordExpiresAt: new Date('2026-01-01T00:00:00-03:00'),
    about: 'expired password',
  },
  {
    kunnr: '0000100001',
    role: 'Comprador',
    username: 'representante',
    firstname: 'Representante',
    representative: true,
    about: 'name-entry login, cannot order',
  },
];

export const PARTNERS: (typeof partners.$inferInsert)[] = [
  { key: 'gpsfarma', name: 'GPS Farma', origins: ['loopback'], permissions: [...BUYING] },
  { key: 'bonusfarma', name: 'Bonus Farma', origins: ['loopback'], permissions: [...BUYING] },
  { key: 'intranet', name: 'Intranet', origins: ['loopback'], permissions: [...HISTORY] },
];

export const STAFF: Pick<typeof staff.$inferInsert, 'username' | 'name' | 'role' | 'customers'>[] =
  [
    { username: 'operador', name: 'Operador Demo', role: 'Administración' },
    { username: 'atencion', name: 'Atención Demo', role: 'Atención al cliente' },
    { username: 'ventas', name: 'Ventas Demo', role: 'Ventas', customers: [OWNER.kunnr] },
    { username: 'deposito', name: 'Depósito Demo', role: 'Depósito' },
    { username: 'cobranzas', name: 'Cobranzas Demo', role: 'Cobranzas' },
  ];
