import type { SQL } from 'drizzle-orm';
import { and, desc, eq, gte, isNull, lte, notInArray, or } from 'drizzle-orm';
import {
  CATALOGUES_TO_A_PAGE,
  downloadCatalogue,
  FRAMED_KEYS,
  getArticle,
  getBanner,
  getExternalLink,
  getGpsFarma,
  getPopularSearches,
  listArticles,
  listCatalogues,
  listExternalLinks,
  type ExternalLink,
} from '../../src/core/contract/content';
import { type Pharmacy } from '../accounts/caller';
import type { Db } from '../platform/database/Database';
import { pageWindow } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { wholeList } from '../platform/lists';
import { forbidden, notFound } from '../platform/Refusal';
import { dayAt } from '../platform/time';
import { popularSearches } from './popularSearches';
import { articles, banners, catalogueFiles, externalLinks } from './tables';

const { id, title, summary, publishedOn } = articles;
const ARTICLE_HEADING = { id, title, summary, publishedOn };

/** An account's status comes from the ledger, which this domain cannot import. */
type StatusOf = (db: Db, pharmacy: Pharmacy, now: Date) => Promise<{ status: string }>;

/** An article that is dated ahead waits for its day. */
export function isArticleOut(now: Date): SQL {
  return lte(articles.publishedOn, dayAt(now));
}

export function contentRoutes(statusOf: StatusOf): Route[] {
  return [...publicationRoutes, ...linkRoutes(statusOf)];
}

const publicationRoutes: Route[] = [
  route(getBanner, async ({ db, input: { pagina = 1 }, now }) => {
    const running = await db
      .select({ id: banners.id })
      .from(banners)
      .where(or(isNull(banners.until), gte(banners.until, dayAt(now))))
      .orderBy(banners.id);
    const shown = await db
      .select()
      .from(banners)
      .where(eq(banners.id, running[pagina - 1]?.id ?? 0));
    return {
      pagina,
      cantidadPaginas: running.length,
      paginasIds: running.map((_, index) => index + 1),
      name: shown[0]?.name ?? '',
      imagenes: shown.map(({ dataUrl, link }) => ({ url: dataUrl, link })),
    };
  }),

  route(listArticles, async ({ db, input, now }) => {
    const { limit, offset } = pageWindow({ PageIndex: input.skip, PageSize: input.take });
    const rowList = await db
      .select(ARTICLE_HEADING)
      .from(articles)
      .where(isArticleOut(now))
      .orderBy(desc(articles.publishedOn), desc(articles.id))
      .limit(limit)
      .offset(offset);
    return { rowList, totalRows: await db.$count(articles, isArticleOut(now)) };
  }),

  route(getArticle, async ({ db, input, now }) => {
    const data = await db
      .select()
      .from(articles)
      .where(and(eq(articles.id, toId(input.id)), isArticleOut(now)));
    if (data.length === 0) throw notFound('La nota no existe o ya no está publicada.');
    return { data };
  }),

  route(listCatalogues, async ({ db, input: { page = 0, size = CATALOGUES_TO_A_PAGE } }) => {
    const { id, title, fileName, publishedOn } = catalogueFiles;
    const rowList = await db
      .select({ id, title, fileName, publishedOn, size: catalogueFiles.size })
      .from(catalogueFiles)
      .orderBy(desc(id))
      .limit(size)
      .offset(page * size);
    return { rowList, totalRows: await db.$count(catalogueFiles) };
  }),

  route(downloadCatalogue, async ({ db, input }) => {
    const [file] = await db.select().from(catalogueFiles).where(eq(catalogueFiles.id, input.id));
    if (!file) throw notFound('El catálogo ya no está disponible.');
    const bytes = Buffer.from(file.base64, 'base64');
    return { fileName: file.fileName, contentType: 'application/octet-stream', bytes };
  }),

  route(getPopularSearches, async ({ db }) =>
    wholeList((await popularSearches.read(db)).map((searchText) => ({ searchText }))),
  ),
];

function linkRoutes(statusOf: StatusOf): Route[] {
  return [
    route(listExternalLinks, async ({ db }) => {
      const rowList = await db
        .select()
        .from(externalLinks)
        .where(notInArray(externalLinks.key, [...FRAMED_KEYS]));
      rowList.sort((one, other) => one.title.localeCompare(other.title, 'es'));
      return wholeList(rowList);
    }),

    route(getExternalLink, async ({ db, caller, input: { key }, now }) => {
      if (key === 'marketplace' && !caller.permissions.includes('marketplace:Consultar')) {
        throw forbidden('No tenés permiso para hacer esto.');
      }
      if (key === 'bonusfarma' && (await statusOf(db, caller.pharmacy, now)).status) {
        throw forbidden('Esta sección necesita una cuenta habilitada.', 'invalid_account');
      }
      return findLink(db, key);
    }),

    route(getGpsFarma, ({ db }) => findLink(db, 'gpsfarma')),
  ];
}

async function findLink(db: Db, key: string): Promise<ExternalLink> {
  const [link] = await db.select().from(externalLinks).where(eq(externalLinks.key, key));
  if (!link) throw notFound('La droguería todavía no habilitó este sitio.');
  return link;
}
