import { getTerms } from '../content';
import { endpoint, REMOVES, SETS } from '../endpoint';
import { array, list, nothing, object, oneOf, optional, string, text, type Infer } from '../fields';
import { brand } from '../portal';
import { READS, reason, seenVersion } from './shared';

const words = text(200);
const address = text(2000);
const day = optional(text(10));

export const showCompany = endpoint({
  id: 'showCompany',
  ...READS,
  method: 'GET',
  path: 'operator/v1/company',
  rights: ['content.edit'],
  request: nothing,
  response: object({ ...brand.shape, version: string }),
});

export const setCompany = endpoint({
  id: 'setCompany',
  note: 'Changes the details that it names. An empty one is cleared.',
  method: 'PUT',
  path: 'operator/v1/company',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  refreshes: ['content'],
  repeats: SETS,
  request: object({
    name: optional(text(80)),
    phone: optional(words),
    email: optional(words),
    whatsapp: optional(words),
    cuit: optional(words),
    taxDataUrl: optional(address),
    version: seenVersion,
  }),
  response: brand,
});

export const setLogo = endpoint({
  id: 'setLogo',
  method: 'PUT',
  path: 'operator/v1/company/logo',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  body: 'file',
  refreshes: ['content'],
  repeats: SETS,
  request: nothing,
  response: nothing,
});

export const removeLogo = endpoint({
  id: 'removeLogo',
  method: 'DELETE',
  path: 'operator/v1/company/logo',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  refreshes: ['content'],
  repeats: REMOVES,
  request: nothing,
  response: nothing,
});

export const setTerms = endpoint({
  id: 'setTerms',
  method: 'PUT',
  path: 'operator/v1/company/terms',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  body: 'file',
  refreshes: ['content'],
  repeats: SETS,
  request: object({ date: day }),
  response: getTerms.response,
});

const kind = oneOf('banners', 'articles', 'catalogues', 'links');
export type ContentKind = Infer<typeof kind>;

/** A link's id is its key, and only a link has the last two. */
const item = object({
  id: string,
  title: string,
  detail: string,
  description: optional(string),
  version: optional(string),
});
export type ContentItem = Infer<typeof item>;

const added = object({ id: string, warnings: array(string) });
export type Added = Infer<typeof added>;

export const listContent = endpoint({
  id: 'listContent',
  method: 'GET',
  path: 'operator/v1/content/{kind}',
  needs: 'operator',
  rights: ['content.edit'],
  writes: false,
  request: object({ kind }),
  response: list(item),
});

export const removeContent = endpoint({
  id: 'removeContent',
  method: 'DELETE',
  path: 'operator/v1/content/{kind}/{id}',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  refreshes: ['content'],
  repeats: REMOVES,
  request: object({ kind, id: text(40), reason }),
  response: nothing,
});

export const addBanner = endpoint({
  id: 'addBanner',
  method: 'POST',
  path: 'operator/v1/content/banners',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  body: 'file',
  refreshes: ['content'],
  takesKey: true,
  request: object({ title: words, link: optional(address), until: day }),
  response: added,
});

export const addArticle = endpoint({
  id: 'addArticle',
  method: 'POST',
  path: 'operator/v1/content/articles',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  body: 'file',
  refreshes: ['content'],
  takesKey: true,
  request: object({ title: words, summary: optional(text(400)), date: day }),
  response: added,
});

export const previewArticle = endpoint({
  id: 'previewArticle',
  note: 'An article as pharmacies would see it. Nothing is stored.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/content/articles/preview',
  rights: ['content.edit'],
  body: 'file',
  request: nothing,
  response: object({ summary: string, body: string, warnings: array(string) }),
});

export const addCatalogue = endpoint({
  id: 'addCatalogue',
  method: 'POST',
  path: 'operator/v1/content/catalogues',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  body: 'file',
  refreshes: ['content'],
  takesKey: true,
  request: object({ title: words, fileName: words }),
  response: added,
});

export const setLink = endpoint({
  id: 'setLink',
  method: 'PUT',
  path: 'operator/v1/content/links/{key}',
  needs: 'operator',
  rights: ['content.edit'],
  writes: true,
  refreshes: ['content'],
  repeats: SETS,
  request: object({
    key: text(40),
    url: address,
    title: words,
    description: optional(text(400)),
    version: seenVersion,
  }),
  response: added,
});
