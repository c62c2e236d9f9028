import { date, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { serialId } from '../platform/columns';

export const banners = pgTable('banners', {
  id: serialId(),
  /** Also what a screen reader says in place of the image. */
  name: text().notNull(),
  dataUrl: text().notNull(),
  link: text(),
  /** The last day on which it shows. */
  until: date(),
});

export const articles = pgTable('articles', {
  id: serialId(),
  title: text().notNull(),
  summary: text().notNull(),
  /** Sanitised HTML. */
  body: text().notNull(),
  publishedOn: date().notNull(),
});

export const catalogueFiles = pgTable('catalogue_files', {
  id: serialId(),
  title: text().notNull(),
  fileName: text().notNull(),
  size: integer().notNull(),
  base64: text().notNull(),
  publishedOn: date().notNull(),
});

export const externalLinks = pgTable('external_links', {
  key: text().primaryKey(),
  title: text().notNull(),
  url: text().notNull(),
  description: text().notNull(),
});
