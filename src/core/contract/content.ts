/** What the distributor publishes in the portal. */
import { download } from './download';
import { endpoint } from './endpoint';
import {
  array,
  integer,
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

const id = integer(1, 2_000_000_000);

const banner = object({
  pagina: number,
  cantidadPaginas: number,
  paginasIds: array(number),
  name: string,
  /** Empty when there is no such page. Each `url` is a `data:` address. */
  imagenes: array(object({ url: string, link: nullable(string) })),
});
export type Banner = Infer<typeof banner>;

export const getBanner = endpoint({
  id: 'getBanner',
  note: 'One banner at a time, as each carries its image. Pages count from 1.',
  method: 'GET',
  path: 'banner/v1/api/banner/getbannerssuperior',
  needs: 'user',
  writes: false,
  request: object({ pagina: optional(id) }),
  response: banner,
});

const heading = { id: number, title: string, summary: string, publishedOn: string };
const articleHeading = object(heading);

export const listArticles = endpoint({
  id: 'listArticles',
  note: 'Newest first.',
  method: 'GET',
  path: 'esencia/v1/novedades/getallarticles',
  needs: 'user',
  writes: false,
  shows: ['content'],
  request: object({ take: optional(integer(1, 200)), skip: optional(integer(0, 1_000_000)) }),
  response: list(articleHeading),
});

export const getArticle = endpoint({
  id: 'getArticle',
  note: 'The article is the first item of `data`. Its `body` is sanitised HTML.',
  method: 'GET',
  path: 'esencia/v1/novedades/getarticledetail',
  needs: 'user',
  writes: false,
  shows: ['content'],
  request: object({ id: text(20) }),
  response: object({ data: array(object({ ...heading, body: string })) }),
});

const catalogueFile = object({
  id: number,
  title: string,
  fileName: string,
  /** In bytes. */
  size: number,
  publishedOn: string,
});
export type CatalogueFile = Infer<typeof catalogueFile>;

export const CATALOGUES_TO_A_PAGE = 20;

export const listCatalogues = endpoint({
  id: 'listCatalogues',
  note: '`page` counts from 0.',
  method: 'GET',
  path: 'catalogs/v1/api/files',
  needs: ['catalogo:Exportar'],
  writes: false,
  shows: ['content'],
  request: object({ page: optional(integer(0, 1_000_000)), size: optional(integer(1, 200)) }),
  response: list(catalogueFile),
});

export const downloadCatalogue = endpoint({
  id: 'downloadCatalogue',
  method: 'GET',
  path: 'catalogs/v1/api/files/filecontent/{id}',
  needs: ['catalogo:Exportar'],
  writes: false,
  request: object({ id }),
  response: download,
});

const externalLink = object({ key: string, title: string, url: string, description: string });
export type ExternalLink = Infer<typeof externalLink>;

/** The keys of the sites that have a screen of their own, where they show in a frame. */
export const FRAMED_KEYS = ['marketplace', 'gpsfarma', 'bonusfarma'] as const;

export const listExternalLinks = endpoint({
  id: 'listExternalLinks',
  note: 'Every link but the framed sites.',
  method: 'GET',
  path: 'externallinks/v1/externallinks',
  needs: 'user',
  writes: false,
  shows: ['content'],
  request: nothing,
  response: list(externalLink),
});

export const getExternalLink = endpoint({
  id: 'getExternalLink',
  note: '`marketplace` needs its permission, and `bonusfarma` an account that can order.',
  method: 'GET',
  path: 'externallinks/v1/externallinks/{key}',
  needs: 'user',
  writes: false,
  shows: ['content'],
  request: object({ key: text(40) }),
  response: externalLink,
});

export const getGpsFarma = endpoint({
  id: 'getGpsFarma',
  method: 'GET',
  path: 'api/module-gps-farma',
  needs: 'user',
  writes: false,
  shows: ['content'],
  request: nothing,
  response: externalLink,
});

export const getPopularSearches = endpoint({
  id: 'getPopularSearches',
  note: 'The drugs that most pharmacies ordered lately, as texts to search for.',
  method: 'GET',
  path: 'api/popular-searches',
  needs: ['comprar:Consultar'],
  writes: false,
  request: nothing,
  response: list(object({ searchText: string })),
});

export const getTerms = endpoint({
  id: 'getTerms',
  method: 'GET',
  path: 'api/terms',
  needs: 'anyone',
  writes: false,
  request: nothing,
  response: object({ text: string, updatedOn: string }),
});
