import { and, eq, inArray, sql } from 'drizzle-orm';
import {
  changeMailChoices,
  getMailChoices,
  type MailChoice,
  type MailChoices,
  type MailSettings,
} from '../../src/core/contract/mailChoices';
import { withBranches } from '../accounts/pharmacies';
import { insertMany } from '../platform/database/sql';
import { route, type Route, type UserContext } from '../platform/http/route';
import { forbidden } from '../platform/Refusal';
import { NEEDS, type Subscription } from './readers';
import { mailChoices } from './tables';

export const mailRoutes: Route[] = [
  route(getMailChoices, readChoices),
  route(changeMailChoices, async (context) => {
    await saveChoices(context);
    return readChoices(context);
  }),
];

/** A name-entry login is shared, so its address is no one person's to fill. */
async function offeredTo({ db, caller }: UserContext): Promise<MailChoice[]> {
  const { user, permissions } = caller;
  if (user.representative) return [];
  const subscriptions = Object.keys(NEEDS) as Subscription[];
  const allowed = subscriptions.filter((choice) => permissions.includes(NEEDS[choice]));
  const hasBranches = (await withBranches(db, user.kunnr)).length > 1;
  return hasBranches && allowed.length > 0 ? [...allowed, 'branches'] : allowed;
}

async function readChoices(context: UserContext): Promise<MailSettings> {
  const { db, gateway, caller } = context;
  const stored = await db.select().from(mailChoices).where(eq(mailChoices.userId, caller.user.id));
  const isOn = (choice: MailChoice): boolean => stored.some((row) => row.choice === choice);
  const offered = await offeredTo(context);
  return {
    email: caller.user.email,
    hasMailServer: !!gateway.config.smtp,
    choices: Object.fromEntries(offered.map((choice) => [choice, isOn(choice)])),
  };
}

async function saveChoices(context: UserContext<MailChoices>): Promise<void> {
  const { db, caller, input, now } = context;
  const userId = caller.user.id;
  const setTo = (value: boolean): MailChoice[] =>
    (Object.keys(input) as MailChoice[]).filter((choice) => input[choice] === value);
  const offered = await offeredTo(context);
  if (setTo(true).some((choice) => !offered.includes(choice)))
    throw forbidden('Tu usuario no puede recibir ese aviso.');

  await db.transaction(async (tx) => {
    const turnedOn = setTo(true).map((choice) => ({ userId, choice, since: now }));
    await insertMany(tx, mailChoices, turnedOn, sql`on conflict do nothing`);
    await tx
      .delete(mailChoices)
      .where(and(eq(mailChoices.userId, userId), inArray(mailChoices.choice, setTo(false))));
  });
}
