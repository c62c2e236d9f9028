/** A recall's mail is owed from the recall's own transaction, and sent outside of any. */
import { and, eq, inArray, isNotNull, isNull, lte } from 'drizzle-orm';
import { formatKunnr } from '../../src/core/rules/format';
import { RECALLS_PATH } from '../../src/core/rules/recalls';
import { ROLES } from '../../src/core/rules/roles';
import type { User } from '../accounts/caller';
import { mailButton, mailHtml } from '../accounts/mail/mailHtml';
import { sendMail, type Mail } from '../accounts/mail/sendMail';
import { findPharmacy } from '../accounts/pharmacies';
import { pharmacies, users } from '../accounts/tables';
import { portalAddress } from '../platform/config';
import type { Db } from '../platform/database/Database';
import { insertMany, notify } from '../platform/database/sql';
import type { Gateway } from '../platform/Gateway';
import { html } from '../platform/html';
import type { Job } from '../platform/jobs';
import { companyName } from '../platform/settings';
import { later, timeBetween } from '../platform/time';
import { factsOf } from './events';
import { recallMails, recalls, type Recall } from './tables';
import { liftedWording, noticeWording } from './wording';

type Owed = typeof recallMails.$inferSelect;

interface Due {
  owed: Owed;
  recall: Recall;
  user: User;
  pharmacyName: string;
}

const CHANNEL = 'recall_mail';
const SHORTEST_WAIT = 60_000;
/** A gateway that is stopping waits for the run under way. */
const SENT_AT_ONCE = 5;

/** It is owed to all the pharmacy's users, and to those of its head office who can answer. */
export async function oweMail(
  tx: Db,
  about: Pick<Owed, 'recallId' | 'kunnr' | 'units'>,
  now: Date,
): Promise<void> {
  const { kunnr, parentKunnr } = await findPharmacy(tx, about.kunnr);
  const found = await tx
    .select()
    .from(users)
    .where(
      and(
        inArray(users.kunnr, [kunnr, parentKunnr ?? kunnr]),
        isNotNull(users.email),
        isNull(users.removedAt),
        eq(users.representative, false),
      ),
    );
  const readers = found.filter(
    (user) => user.kunnr === kunnr || ROLES[user.role].includes('devoluciones:Generar'),
  );
  const byAddress = new Map(readers.map(({ email, id }) => [email, id]));
  await insertMany(
    tx,
    recallMails,
    [...byAddress.values()].map((userId) => ({
      ...about,
      userId,
      askedAt: now,
      nextAttemptAt: now,
    })),
  );
  await notify(tx, CHANNEL);
}

export const sendRecallMail: Job = {
  name: 'recall mail',
  every: 15_000,
  wakesOn: CHANNEL,
  async run(gateway) {
    const { db } = gateway;
    const due = await db
      .select({ owed: recallMails, recall: recalls, user: users, pharmacyName: pharmacies.name })
      .from(recallMails)
      .innerJoin(recalls, eq(recalls.id, recallMails.recallId))
      .innerJoin(users, eq(users.id, recallMails.userId))
      .innerJoin(pharmacies, eq(pharmacies.kunnr, recallMails.kunnr))
      .where(and(isNull(recallMails.sentAt), lte(recallMails.nextAttemptAt, gateway.now())))
      .orderBy(recallMails.nextAttemptAt, recallMails.id)
      .limit(SENT_AT_ONCE);
    await Promise.all(due.map((one) => attempt(gateway, one)));
    if (due.length === SENT_AT_ONCE) await notify(db, CHANNEL);
  },
};

/** It is never given up. The wait is a tenth of its age, so a wrong address costs ever fewer attempts. */
async function attempt(gateway: Gateway, due: Due): Promise<void> {
  const { db } = gateway;
  const { owed, user } = due;
  const isIt = eq(recallMails.id, owed.id);
  if (user.removedAt || !user.email) return void (await db.delete(recallMails).where(isIt));
  const delivery = await sendMail(gateway, { to: user.email, ...(await compose(gateway, due)) });
  const now = gateway.now();
  const wait = Math.max(SHORTEST_WAIT, timeBetween(owed.askedAt, now, 'ms') / 10);
  const outcome =
    delivery === 'failed' ? { nextAttemptAt: later(now, wait, 'ms') } : { sentAt: now };
  await db.update(recallMails).set(outcome).where(isIt);
}

async function compose(
  { db, config }: Gateway,
  { owed, recall, user, pharmacyName }: Due,
): Promise<Omit<Mail, 'to'>> {
  const facts = factsOf(recall);
  const { subject, paragraphs } =
    owed.units === null ? liftedWording(facts) : noticeWording(facts, owed.units);
  const said = [
    `Hola, ${user.firstname}:`,
    `Este aviso es para ${pharmacyName} (${formatKunnr(owed.kunnr)}).`,
    ...paragraphs,
  ];
  const company = await companyName.read(db);
  const [action, link] = ['Ver el retiro', `${portalAddress(config)}${RECALLS_PATH}`];
  return {
    subject,
    text: `${[subject, ...said, `${action}:\n${link}`, company].join('\n\n')}\n`,
    html: mailHtml(
      html`<h1 style="font-size:18px">${subject}</h1>
        ${said.map((paragraph) => html`<p>${paragraph}</p>`)} ${mailButton(action, link)}
        <p>${company}</p>`,
    ),
  };
}
