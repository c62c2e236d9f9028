import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import type { sendNotification } from '../../src/core/contract/operator/notifications';
import { thumbnailUrl } from '../../src/core/rules/thumbnail';
import { findPharmacy } from '../accounts/pharmacies';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { defineEvent } from '../platform/events';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { addNotifications } from './addNotifications';

/** Every list of notifications carries their thumbnails. */
const MAX_THUMBNAIL_KB = 50;

const notificationSent = defineEvent<{ notificationId: number; subject: string; by: 'operator' }>(
  'notification.sent',
);

/** The operator's own notification, to one pharmacy or to all. */
export async function announce(
  db: Db,
  { kunnr: named, all = false, thumbnail, ...wording }: InputOf<typeof sendNotification>,
  now: Date,
): Promise<OutputOf<typeof sendNotification>> {
  const subject = wording.subject.trim();
  if (!subject) throw invalid(say('The subject is empty.', 'Escribí el asunto.'));
  if (all === !!named)
    throw invalid(
      say('Give either a kunnr, or "all" for every pharmacy.', 'Elegí una farmacia, o todas.'),
    );
  if (thumbnail !== undefined) checkThumbnail(thumbnail);
  const kunnr = named ? (await findPharmacy(db, named)).kunnr : null;
  return db.transaction(async (tx) => {
    const added = { ...wording, kunnr, subject, thumbnail, createdAt: now };
    const notificationId = only(await addNotifications(tx, [added]));
    await notificationSent.publish(tx, {
      kunnr,
      now,
      data: { notificationId, subject, by: 'operator' },
      after: { subject },
    });
    return { id: String(notificationId), kunnr };
  });
}

function checkThumbnail(base64: string): void {
  if (Buffer.byteLength(base64, 'base64') > MAX_THUMBNAIL_KB * 1024) {
    throw invalid(
      say(
        `The thumbnail is over ${MAX_THUMBNAIL_KB} kB.`,
        `La imagen supera los ${MAX_THUMBNAIL_KB} kB.`,
      ),
    );
  }
  if (!thumbnailUrl(base64))
    throw invalid(
      say('The thumbnail is not a PNG, JPEG or WebP image.', 'La imagen no es PNG, JPEG ni WebP.'),
    );
}
