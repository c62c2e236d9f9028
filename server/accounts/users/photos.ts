import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { imageTypeOf, toDataUrl } from '../../platform/files/imageType';
import { invalid } from '../../platform/Refusal';
import { userPhotos } from '../tables';

const PHOTO_TYPES = ['image/png', 'image/jpeg', 'image/webp'];

export async function photoOf(db: Db, userId: string): Promise<string | null> {
  const [photo] = await db.select().from(userPhotos).where(eq(userPhotos.userId, userId));
  return photo?.dataUrl ?? null;
}

export async function storePhoto(db: Db, userId: string, given: string | null): Promise<void> {
  if (given === null)
    return void (await db.delete(userPhotos).where(eq(userPhotos.userId, userId)));
  const bytes = Buffer.from(/^data:[\w/]+;base64,(.*)$/.exec(given)?.[1] ?? '', 'base64');
  const type = imageTypeOf(bytes);
  if (!type || !PHOTO_TYPES.includes(type)) {
    throw invalid('La foto tiene que ser una imagen PNG, JPEG o WebP.', 'invalid_photo');
  }
  const dataUrl = toDataUrl(type, bytes);
  await db
    .insert(userPhotos)
    .values({ userId, dataUrl })
    .onConflictDoUpdate({ target: userPhotos.userId, set: { dataUrl } });
}
