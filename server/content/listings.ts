/** What is published, of each kind, as the operator lists and removes it. */
import { sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { ContentItem, ContentKind } from '../../src/core/contract/operator/content';
import type { Db } from '../platform/database/Database';
import { query } from '../platform/database/sql';
import { notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { versionOf } from '../platform/versions';
import { articles, banners, catalogueFiles, externalLinks } from './tables';

interface Listing {
  table: PgTable;
  id: PgColumn;
  title: PgColumn;
  detail(): PgColumn | SQL;
}

const LISTINGS: Record<ContentKind, Listing> = {
  banners: {
    table: banners,
    id: banners.id,
    title: banners.name,
    detail: () =>
      sql`concat_ws('  ', ${banners.link}, ${say('until ', 'hasta el ')}::text || ${banners.until})`,
  },
  articles: {
    table: articles,
    id: articles.id,
    title: articles.title,
    detail: () => articles.publishedOn,
  },
  catalogues: {
    table: catalogueFiles,
    id: catalogueFiles.id,
    title: catalogueFiles.title,
    detail: () => catalogueFiles.fileName,
  },
  links: {
    table: externalLinks,
    id: externalLinks.key,
    title: externalLinks.title,
    detail: () => externalLinks.url,
  },
};

export function listItems(db: Db, kind: ContentKind): Promise<ContentItem[]> {
  const { table, id, title, detail } = LISTINGS[kind];
  return query(
    db,
    sql`select ${id}::text as id, ${title} as title, ${detail()}::text as detail
      from ${table} order by ${id}`,
  );
}

/** Only links can be edited, and so have a version. */
export async function listLinks(db: Db): Promise<ContentItem[]> {
  const links = await db.select().from(externalLinks).orderBy(externalLinks.key);
  return links.map((link) => ({
    ...link,
    id: link.key,
    detail: link.url,
    version: versionOf(link),
  }));
}

export async function removeItem(
  tx: Db,
  kind: ContentKind,
  id: string,
): Promise<{ title: string }> {
  const listing = LISTINGS[kind];
  const [removed] = await query<{ title: string }>(
    tx,
    sql`delete from ${listing.table} where ${listing.id}::text = ${id} returning ${listing.title} as title`,
  );
  if (!removed) throw notFound(say(`None of the ${kind} is "${id}".`, 'Eso ya no está publicado.'));
  return removed;
}
