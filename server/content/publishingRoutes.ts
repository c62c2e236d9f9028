/** The operator publishes banners, articles, catalogues and links. */
import { eq } from 'drizzle-orm';
import type { OutputOf } from '../../src/core/contract/endpoint';
import {
  addArticle,
  addBanner,
  addCatalogue,
  listContent,
  previewArticle,
  removeContent,
  setLink,
  type Added,
  type ContentKind,
} from '../../src/core/contract/operator/content';
import { isFileName } from '../../src/core/rules/userSettings';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { doOnce } from '../platform/http/doOnce';
import { checkSize, readImage } from '../platform/files/readImage';
import { fileOf } from '../platform/http/mountRoutes';
import { route, type Context, type Route } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { lockSetting } from '../platform/settings';
import { dayAt } from '../platform/time';
import { checkVersion } from '../platform/versions';
import { contentChanged } from './events';
import { listItems, listLinks, removeItem } from './listings';
import { readAddress, readGivenDay, readTextFile, readTitle } from './readGiven';
import { articles, banners, catalogueFiles, externalLinks } from './tables';

const MAX_KB = { banner: 500, article: 2000, catalogue: 25_000 };

export const publishingRoutes: Route[] = [
  route(listContent, async ({ db, input: { kind } }) =>
    wholeList(kind === 'links' ? await listLinks(db) : await listItems(db, kind)),
  ),

  route(removeContent, ({ db, input: { kind, id }, now }) =>
    db.transaction(async (tx) => {
      const before = await removeItem(tx, kind, id);
      await contentChanged.publish(tx, {
        kunnr: null,
        now,
        data: { kind, id, removed: true },
        before,
      });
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
    if (banner.until && banner.until < dayAt(now))
      throw invalid(say(`${banner.until} has passed.`, 'Esa fecha ya pasó.'));
    return publish(context, 'banners', (tx) =>
      tx.insert(banners).values(banner).returning({ id: banners.id }),
    );
  }),

  route(addArticle, async (context) => {
    const { input, request, now } = context;
    const { body, summary, warnings } = await readArticle(fileOf(request));
    const article = {
      title: readTitle(input.title),
      summary: input.summary ?? summary,
      body,
      publishedOn: readGivenDay(input.date) ?? dayAt(now),
    };
    const added = await publish(context, 'articles', (tx) =>
      tx.insert(articles).values(article).returning({ id: articles.id }),
    );
    return { ...added, warnings };
  }),

  route(previewArticle, ({ request }) => readArticle(fileOf(request))),

  route(addCatalogue, (context) => {
    const { input, request, now } = context;
    const bytes = fileOf(request);
    checkSize(bytes, MAX_KB.catalogue);
    if (!isFileName(input.fileName)) {
      throw invalid(
        say(
          `Rename "${input.fileName}" to 80 characters or fewer, with no \\ / : * ? " < > |.`,
          'Cambiale el nombre al archivo: hasta 80 caracteres, sin \\ / : * ? " < > |.',
        ),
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
      throw invalid(
        say(
          `The key "${key}" must be lower-case letters, digits or hyphens.`,
          'La clave lleva solo minúsculas sin acento, números o guiones.',
        ),
      );
    }
    const link = {
      url: readAddress(url, { allowPath: true }),
      title: readTitle(title),
      description,
    };
    return doOnce(context, 'operator', async (tx) => {
      await lockSetting(tx, { key: `link ${key}` });
      const [stored] = await tx.select().from(externalLinks).where(eq(externalLinks.key, key));
      const [before, after] = [stored, { key, ...link }];
      if (before) checkVersion(context.input.version, before, after);
      await tx
        .insert(externalLinks)
        .values(after)
        .onConflictDoUpdate({ target: externalLinks.key, set: link });
      await contentChanged.publish(tx, {
        kunnr: null,
        now: context.now,
        data: { kind: 'links', id: key },
        before,
        after,
      });
      return { id: key, warnings: [] };
    });
  }),
];

async function readArticle(bytes: Buffer): Promise<OutputOf<typeof previewArticle>> {
  // Loaded here, as the sanitiser is large and seldom needed.
  const { sanitiseArticle } = await import('./sanitiseArticle');
  const { body, summary, droppedImages } = sanitiseArticle(readTextFile(bytes, MAX_KB.article));
  if (!summary && !body.includes('<img'))
    throw invalid(say('The article has nothing to show.', 'La nota no tiene nada para mostrar.'));
  const warning = say(
    `Images left out: ${droppedImages}. Only those embedded as data: addresses show.`,
    `Imágenes que quedan afuera: ${droppedImages}. Solo se muestran las incrustadas en el archivo.`,
  );
  return { body, summary, warnings: droppedImages > 0 ? [warning] : [] };
}

function publish(
  context: Context<{ title: string }>,
  kind: ContentKind,
  store: (tx: Db) => Promise<{ id: number }[]>,
): Promise<Added> {
  const { now, input } = context;
  return doOnce(context, 'operator', async (tx) => {
    const id = String(only(await store(tx)).id);
    await contentChanged.publish(tx, {
      kunnr: null,
      now,
      data: { kind, id },
      after: { title: input.title },
    });
    return { id, warnings: [] };
  });
}
