import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Permission } from '../../src/core/rules/permissions';
import type { Role } from '../../src/core/rules/roles';
import type { StaffRole } from '../../src/core/rules/staff';
import type { UserSettings } from '../../src/core/rules/userSettings';
import { centavos, moment } from '../platform/columns';

/** A warehouse, with the times at which it closes orders for a delivery run. */
export const centres = pgTable('centres', {
  id: text().primaryKey(),
  name: text().notNull(),
  /** `HH:mm` in Buenos Aires. */
  cutoffTimes: jsonb().$type<string[]>().notNull(),
  /** 0 is Sunday. */
  weekdays: jsonb().$type<number[]>().notNull().default([1, 2, 3, 4, 5, 6]),
  address: text(),
  postalCode: text(),
  locality: text(),
  phones: text(),
  fax: text(),
});

/** Days on which no centre has a cut-off. */
export const holidays = pgTable('holidays', {
  day: date().primaryKey(),
  name: text().notNull(),
});

/** A pharmacy or one of its branches. Each has its own cart, credit and ledger. */
export const pharmacies = pgTable(
  'pharmacies',
  {
    kunnr: text().primaryKey(),
    name: text().notNull(),
    parentKunnr: text().references((): AnyPgColumn => pharmacies.kunnr),
    centreId: text().references(() => centres.id),
    address: text(),
    cuit: text(),
    gln: text(),
    /** Off the retail price. */
    discountPercentage: doublePrecision().notNull().default(0),
    /** Its discounts may be a group's. */
    customerGroup: text(),
    creditLimit: centavos().notNull().default(0),
    disabled: boolean().notNull().default(false),
    /** From an invoice to its due date. With null, its head office's or the general days hold. */
    paymentDays: integer(),
    /** Debt overdue by more than this blocks it. Null is read as in `paymentDays`. */
    overdueDays: integer(),
    isOverdueExempt: boolean().notNull().default(false),
    /** The distributor refuses its programs' keys. A head office's holds for its branches too. */
    areKeysOff: boolean().notNull().default(false),
  },
  (table) => [index().on(table.parentKunnr)],
);

export const users = pgTable(
  'users',
  {
    id: uuid().primaryKey().defaultRandom(),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    /** In lower case. A removed user's is free to be given again. */
    username: text().notNull(),
    passwordHash: text(),
    passwordExpiresAt: moment(),
    firstname: text().notNull(),
    lastname: text().notNull(),
    /** In lower case. */
    email: text(),
    idDocument: text(),
    phoneNumber: text(),
    /** Who invited them. Null if the operator did. */
    parentUserId: uuid(),
    /** Only those that the user chose. */
    settings: jsonb().$type<Partial<UserSettings>>().notNull().default({}),
    role: text().$type<Role>().notNull(),
    /** A name-entry login, which may look but not order. */
    representative: boolean().notNull().default(false),
    /** An order past either waits for an owner's approval. Null for no limit. */
    orderLimit: centavos(),
    monthLimit: centavos(),
    /** A removed user's row stays, as orders name it. */
    removedAt: moment(),
  },
  (table) => [
    index().on(table.kunnr),
    index().on(table.email),
    uniqueIndex()
      .on(table.username)
      .where(sql`removed_at is null`),
  ],
);

/** The distributor's own people, who use the console. No pharmacy's call knows them. */
export const staff = pgTable(
  'staff',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** In lower case, like the email. */
    username: text().notNull(),
    email: text().notNull(),
    name: text().notNull(),
    role: text().$type<StaffRole>().notNull(),
    /** The kunnrs that a salesperson attends. */
    customers: jsonb().$type<string[]>().notNull().default([]),
    passwordHash: text(),
    passwordExpiresAt: moment(),
    /** The authenticator app's secret, in base32. It counts once a code has proved it. */
    factorSecret: text(),
    /** The time step of the last code that was taken. Null until one proves the secret. */
    factorStep: integer(),
    removedAt: moment(),
  },
  (table) => [
    uniqueIndex()
      .on(table.username)
      .where(sql`removed_at is null`),
  ],
);

/** Apart from the user's row, which every call reads. */
export const userPhotos = pgTable('user_photos', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id),
  dataUrl: text().notNull(),
});

/** A mailed link with which a user, or else a member of staff, sets a password, once. */
export const passwordLinks = pgTable(
  'password_links',
  {
    tokenDigest: text().primaryKey(),
    userId: uuid().references(() => users.id),
    staffId: uuid().references(() => staff.id),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** How often something was tried lately. Every instance counts in the same rows. */
export const attempts = pgTable('attempts', {
  keyDigest: text().primaryKey(),
  count: integer().notNull(),
  /** For a count of sign-ins under one name: a digest of the name, and the most that are allowed. */
  nameDigest: text(),
  allowed: integer(),
  expiresAt: moment().notNull(),
});

/** A site that embeds the widgets. */
export const partners = pgTable('partners', {
  key: text().primaryKey(),
  name: text().notNull(),
  /** Exact origins, or `loopback` for any port of this machine. */
  origins: jsonb().$type<string[]>().notNull(),
  /** The most that a user may do from this site. */
  permissions: jsonb().$type<Permission[]>().notNull(),
});

/** Apart from the partner's row, which every call from its pages reads. */
export const partnerLooks = pgTable('partner_looks', {
  partnerKey: text()
    .primaryKey()
    .references(() => partners.key, { onDelete: 'cascade' }),
  /** `#rrggbb` */
  accent: text(),
  /** A `data:` address. */
  logoUrl: text(),
});

/** With it a partner's server gets tokens for the users who linked their accounts, and no other. */
export const linkSecrets = pgTable('link_secrets', {
  partnerKey: text()
    .primaryKey()
    .references(() => partners.key, { onDelete: 'cascade' }),
  secretDigest: text().notNull(),
});

/** A user's consent that one account at a partner signs in as them. Deleting it ends its sessions. */
export const partnerLinks = pgTable(
  'partner_links',
  {
    id: uuid().primaryKey().defaultRandom(),
    partnerKey: text()
      .notNull()
      .references(() => linkSecrets.partnerKey, { onDelete: 'cascade' }),
    partnerUserId: text().notNull(),
    label: text(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: moment().notNull(),
    lastUsedAt: moment().notNull(),
  },
  (table) => [uniqueIndex().on(table.partnerKey, table.partnerUserId), index().on(table.userId)],
);

export type SessionEnd =
  'password' | 'passwordExpiry' | 'access' | 'removal' | 'signOut' | 'secondFactor';

/** One sign-in. Deleting its row, or dating its expiry in the past, ends it at the next call. */
export const sessions = pgTable(
  'sessions',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Null in the console. */
    userId: uuid().references(() => users.id),
    /** Beside a user, the member of staff is only impersonating that user. */
    staffId: uuid().references(() => staff.id),
    partnerKey: text().references(() => partners.key, { onDelete: 'cascade' }),
    linkId: uuid().references(() => partnerLinks.id, { onDelete: 'cascade' }),
    impersonator: text(),
    remember: boolean().notNull().default(false),
    /** How many times the refresh token has rotated. */
    generation: integer().notNull().default(0),
    rotatedAt: moment().notNull(),
    /** Why it was ended for its user, who is told on coming back. Its expiry is then in the past. */
    endedBy: text().$type<SessionEnd>(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.linkId)],
);

/** What the sign-in window hands to a partner's page, to be exchanged once for tokens. */
export const authorizationCodes = pgTable('authorization_codes', {
  codeDigest: text().primaryKey(),
  userId: uuid()
    .notNull()
    .references(() => users.id),
  partnerKey: text()
    .notNull()
    .references(() => partners.key, { onDelete: 'cascade' }),
  origin: text().notNull(),
  challenge: text().notNull(),
  remember: boolean().notNull(),
  /** The user agreed to a link, so it is for the partner's server to redeem. */
  isForLink: boolean().notNull().default(false),
  expiresAt: moment().notNull(),
});
