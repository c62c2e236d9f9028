/** The page's products, asked for together and remembered while the user and the branch stay. */
import { call } from '../api/call';
import { $kunnr } from '../auth/session';
import { MAX_PAGE_SIZE } from '../contract/fields';
import { getProducts, type Lookup } from '../contract/productBatch';
import { $revisions } from '../realtime/revisions';
import { remoteStore, type RemoteStore } from '../stores/remote';
import { every } from '../timers';
import { shownCodes } from './shownCodes';

/** No push tells of stock that others buy, or of an offer that ends at midnight. */
const MAX_AGE = 300_000;
/** The hub connects just after a page opens, which is no reason to ask twice. */
const JUST_ASKED = 30_000;
/** An order moves stock and monthly caps. */
const TOPICS = ['catalogue', 'orders'] as const;

const answers = new Map<string, Promise<Lookup | undefined>>();
let askedAt = 0;
let wasUnmounted = false;
let timer: ReturnType<typeof setTimeout> | undefined;

$kunnr.listen(() => answers.clear());
$revisions.listen((now, before) => {
  if (TOPICS.some((topic) => now[topic] !== before?.[topic])) answers.clear();
  if (now.all !== before?.all) forgetAfter(JUST_ASKED);
});

/** By code. It holds the codes in `shownCodes`. */
export const $lookups: RemoteStore<Map<string, Lookup | undefined>> = remoteStore(load, {
  follows: TOPICS,
  keepsData: true,
  whileUsed() {
    const stop = every(MAX_AGE, () => {
      answers.clear();
      if (!document.hidden) void $lookups.refresh();
    });
    return () => {
      stop();
      wasUnmounted = true;
    };
  },
});

/** Brings a code that has appeared into the store, with any that appear at the same time. */
export function lookUp(code: string): void {
  if ($lookups.value?.data?.has(code)) return;
  clearTimeout(timer);
  timer = setTimeout($lookups.reload);
}

/** A row's `cartUnits` stand in for an unread cart, unless the row may be from an earlier visit. */
export function rowsKnowCart(): boolean {
  return !wasUnmounted;
}

function forgetAfter(age: number): void {
  if (Date.now() - askedAt > age) answers.clear();
}

async function load(): Promise<Map<string, Lookup | undefined>> {
  forgetAfter(MAX_AGE);
  if (answers.size === 0) askedAt = Date.now();
  const codes = [...new Set([...shownCodes.values()].flat())].filter((code) => code !== undefined);
  const missing = codes.filter((code) => !answers.has(code));
  while (missing.length > 0) ask(missing.splice(0, MAX_PAGE_SIZE));
  const rows = await Promise.all(codes.map((code) => answers.get(code)));
  return new Map(codes.map((code, index) => [code, rows[index]]));
}

function ask(codes: string[]): void {
  const reply = call(getProducts, { codes });
  codes.forEach((code, index) => {
    answers.set(
      code,
      reply.then(({ rowList }) => rowList[index]),
    );
  });
  reply.catch(() => codes.forEach((code) => answers.delete(code)));
}
