import { eq, sql } from 'drizzle-orm';
import { products } from '../../server/catalogue/tables';
import { brandDetails } from '../../server/content/brand';
import { articles, banners, catalogueFiles, externalLinks } from '../../server/content/tables';
import type { Db } from '../../server/platform/database/Database';
import { toDataUrl } from '../../server/platform/files/imageType';
import { importedAt } from '../../server/platform/imports/importedAt';
import { addDays, dayAt } from '../../server/platform/time';
import { ARTICLES, bannerImage, BANNERS, COMPANY, LINKS } from '../data/content';

/** Runs after the catalogue is seeded, as the downloads list its products. */
export async function seedContent(tx: Db, now: Date): Promise<void> {
  const today = dayAt(now);
  await brandDetails.write(tx, COMPANY);
  await importedAt('products').write(tx, now.toISOString());
  await tx.insert(externalLinks).values(LINKS);
  await tx.insert(banners).values(
    BANNERS.map((banner) => ({
      ...banner,
      dataUrl: toDataUrl('image/svg+xml', Buffer.from(bannerImage(banner))),
    })),
  );
  await tx
    .insert(articles)
    .values(ARTICLES.map((note) => ({ ...note, publishedOn: addDays(today, -note.daysAgo) })));
  await seedDownload(tx, 'Novedades (datos inventados)', 'novedades.csv', 'isNew', today);
  await seedDownload(tx, 'Cadena de frío (datos inventados)', 'frio.csv', 'isCool', today);
}

async function seedDownload(
  tx: Db,
  title: string,
  fileName: string,
  flag: 'isNew' | 'isCool',
  publishedOn: string,
): Promise<void> {
  const rows = await tx
    .select({
      line: sql<string>`concat(${products.id}, ';', ${products.name}, ';', ${products.lab})`,
    })
    .from(products)
    .where(eq(products[flag], true))
    .orderBy(products.id);
  const lines = ['\uFEFFCódigo;Producto;Laboratorio', ...rows.map(({ line }) => line)];
  const bytes = Buffer.from(`${lines.join('\r\n')}\r\n`);
  const file = { title, fileName, publishedOn, size: bytes.length };
  await tx.insert(catalogueFiles).values({ ...file, base64: bytes.toString('base64') });
}
