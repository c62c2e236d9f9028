/** The logo and the accent that a partner's sign-in window shows. */
import { eq } from 'drizzle-orm';
import {
  removePartnerLogo,
  setPartnerAccent,
  setPartnerLogo,
} from '../../../src/core/contract/operator/partners';
import { readImage } from '../../platform/files/readImage';
import { fileOf } from '../../platform/http/mountRoutes';
import { route, type Context, type Route } from '../../platform/http/route';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { partnerChanged } from '../events';
import { partnerLooks } from '../tables';
import { lockPartner } from './lockPartner';

export type Look = Partial<Omit<typeof partnerLooks.$inferSelect, 'partnerKey'>>;

const MAX_LOGO_KB = 100;

export const partnerLookRoutes: Route[] = [
  route(setPartnerAccent, (context) => {
    const { accent } = context.input;
    return changeLook(context, { accent: accent === null ? null : readColour(accent) });
  }),

  route(setPartnerLogo, (context) =>
    changeLook(context, { logoUrl: readImage(fileOf(context.request), MAX_LOGO_KB) }),
  ),

  route(removePartnerLogo, (context) => changeLook(context, { logoUrl: null })),
];

function changeLook(
  { db, input: { key }, now }: Context<{ key: string }>,
  set: Look,
): Promise<Record<string, never>> {
  return db.transaction(async (tx) => {
    await lockPartner(tx, key);
    const [before] = await tx.select().from(partnerLooks).where(eq(partnerLooks.partnerKey, key));
    await tx
      .insert(partnerLooks)
      .values({ partnerKey: key, ...set })
      .onConflictDoUpdate({ target: partnerLooks.partnerKey, set });
    await partnerChanged.publish(tx, {
      kunnr: null,
      now,
      data: { key, change: 'look' },
      before: auditedOf({ ...before }),
      after: auditedOf({ ...before, ...set }),
    });
    return {};
  });
}

function auditedOf({ accent, logoUrl }: Look): object {
  return { accent, hasLogo: !!logoUrl };
}

/** As `#rrggbb`. The `#` may be left out, as a shell takes it for a comment. */
function readColour(written: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(written.trim().toLowerCase())?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  throw invalid(
    say(`"${written}" is not a colour like #6334c0.`, `«${written}» no es un color como #6334c0.`),
  );
}
