/** The operator publishes banners, articles, catalogues and links. */
import { sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import {
  addArticle,
  addBanner,
  addCatalogue,
  listContent,
  removeContent,
  setLink,
  type Added,
  type ContentItem,
  type ContentKind,
} from '../../src/core/contract/operator/content';
import { isFileName } from '../../src/core/rules/userSettings';
import type { Db } from '../platform/database/Database';
import { only, query } from '../platform/database/sql';
import { doOnce } from '../platform/http/doOnce';
import { fileOf } from '../platform/http/mountRoutes';
import { route, type Context, type Route } from '../platform/http/route';
import { invalid, notFound } from '../platform/Refusal';
import { dayAt } from '../platform/time';
import { contentChanged } from './events';
import {
  checkSize,
  readAddress,
  readGivenDay,
  readImage,
  readTextFile,
  readTitle,
} from './readGiven';
import { articles, banners, catalogueFiles, externalLinks } from './tables';

const MAX_KB = { banner: 500, article: 2000, catalogue: 25_000 };

interface Listing {
  table: PgTable;
  id: PgColumn;
  title: PgColumn;
  detail: PgColumn | SQL;
}

const LISTINGS: Record<ContentKind, Listing> = {
  banners: {
    table: banners,
    id: banners.id,
    title: banners.name,
    detail: sql`concat_ws('  ', ${banners.link}, 'until ' || ${banners.until})`,
  },
  articles: {
    table: articles,
    id: articles.id,
    title: articles.title,
    detail: articles.publishedOn,
  },
  catalogues: {
    table: catalogueFiles,
    id: catalogueFiles.id,
    title: catalogueFiles.title,
    detail: catalogueFiles.fileName,
  },
  links: {
    table: externalLinks,
    id: externalLinks.key,
    title: externalLinks.title,
    detail: externalLinks.url,
  },
};

export const publishingRoutes: Route[] = [
  route(listContent, async ({ db, input }) => {
    const { table, id, title, detail } = LISTINGS[input.kind];
    const rowList = await query<ContentItem>(
      db,
      sql`select ${id}::text as id, ${title} as title, ${detail}::text as detail
        from ${table} order by ${id}`,
    );
    return { rowList, totalRows: rowList.length };
  }),

  route(removeContent, ({ db, input: { kind, id }, now }) =>
    db.transaction(async (tx) => {
      const listing = LISTINGS[kind];
      const removal = sql`delete from ${listing.table} where ${listing.id}::text = ${id} returning 1`;
      if ((await query(tx, removal)).length === 0)
        throw notFound(`None of the ${kind} is "${id}".`);
      await contentChanged.publish(tx, { kunnr: null, now, data: { kind, id, removed: true } });
      return {};
    }),
  ),

  route(addBanner, (context) => {
    const { input, request, now } = context;
    const banner = {
      name: readTitle(input.title),
      dataUrl: readImage(fileOf(request), MAX_KB.banner),
      link: input.link && readAddress(input.link, { allowPath: true }),
      until: readGivenDay(input.until),
    };
    if (banner.until && banner.until < dayAt(now)) throw invalid(`${banner.until} has passed.`);
    return publish(context, 'banners', (tx) =>
      tx.insert(banners).values(banner).returning({ id: banners.id }),
    );
  }),

  route(addArticle, async (context) => {
    const { input, request, now } = context;
    // Loaded here, as the sanitiser is large and seldom needed.
    const { sanitiseArticle } = await import('./sanitiseArticle');
    const source = readTextFile(fileOf(request), MAX_KB.article);
    const { body, summary, droppedImages } = sanitiseArticle(source);
    if (!summary && !body.includes('<img')) throw invalid('The article has nothing to show.');
    const article = {
      title: readTitle(input.title),
      summary: input.summary ?? summary,
      body,
      publishedOn: readGivenDay(input.date) ?? dayAt(now),
    };
    const added = await publish(context, 'articles', (tx) =>
      tx.insert(articles).values(article).returning({ id: articles.id }),
    );
    const warning = `Images left out: ${droppedImages}. Only those embedded as data: addresses show.`;
    return { ...added, warnings: droppedImages > 0 ? [warning] : [] };
  }),

  route(addCatalogue, (context) => {
    const { input, request, now } = context;
    const bytes = fileOf(request);
    checkSize(bytes, MAX_KB.catalogue);
    if (!isFileName(input.fileName)) {
      throw invalid(
        `Rename "${input.fileName}" to 80 characters or fewer, with no \\ / : * ? " < > |.`,
      );
    }
    const file = {
      title: readTitle(input.title),
      fileName: input.fileName,
      size: bytes.length,
      base64: bytes.toString('base64'),
      publishedOn: dayAt(now),
    };
    return publish(context, 'catalogues', (tx) =>
      tx.insert(catalogueFiles).values(file).returning({ id: catalogueFiles.id }),
    );
  }),

  route(setLink, (context) => {
    const { key, url, title, description = '' } = context.input;
    if (!/^[a-z][a-z\d-]*$/.test(key)) {
      throw invalid(`The key "${key}" must be lower-case letters, digits or hyphens.`);
    }
    const link = {
      url: readAddress(url, { allowPath: true }),
      title: readTitle(title),
      description,
    };
    return publish(context, 'links', (tx) =>
      tx
        .insert(externalLinks)
        .values({ key, ...link })
        .onConflictDoUpdate({ target: externalLinks.key, set: link })
        .returning({ id: externalLinks.key }),
    );
  }),
];

function publish(
  context: Context,
  kind: ContentKind,
  store: (tx: Db) => Promise<{ id: number | string }[]>,
): Promise<Added> {
  const { now } = context;
  return doOnce(context, 'operator', async (tx) => {
    const id = String(only(await store(tx)).id);
    await contentChanged.publish(tx, { kunnr: null, now, data: { kind, id } });
    return { id, warnings: [] };
  });
}
