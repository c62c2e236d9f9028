import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { userPhotos } from '../tables';

export async function photoOf(db: Db, userId: string): Promise<string | null> {
  const [photo] = await db.select().from(userPhotos).where(eq(userPhotos.userId, userId));
  return photo?.dataUrl ?? null;
}
