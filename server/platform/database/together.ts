import { setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { is } from 'drizzle-orm';
import { PgTransaction } from 'drizzle-orm/pg-core';
import type { Db } from './Database';
import { isOutage } from './isOutage';

/** A slow read delays no more than these, as the rest go to other connections. */
const MAX_TOGETHER = 32;
/** Behind a statement that is slower than this many milliseconds, the next one does not wait. */
const MAX_WAIT = 50;

/** Gives one answer for each question, in their order. */
type ReadAll<Question, Answer> = (db: Db, questions: readonly Question[]) => Promise<Answer[]>;

/**
 * Answers several callers with one statement, since for a short read, sending and starting it cost
 * more than running it. Those who ask while one is under way share the next. Nothing is remembered,
 * and nobody joins a statement that has been sent, so each sees what was committed before it asked.
 */
export function together<Question, Answer>(
  readAll: ReadAll<Question, Answer>,
): (db: Db, question: Question) => Promise<Answer> {
  const loaders = new WeakMap<Db, DataLoader<Question, Answer>>();
  return (db, question) => {
    if (is(db, PgTransaction)) return readOne(db, readAll, question);
    const loader = loaders.get(db) ?? createLoader(db, readAll);
    loaders.set(db, loader);
    return loader.load(question);
  };
}

function createLoader<Question, Answer>(
  db: Db,
  readAll: ReadAll<Question, Answer>,
): DataLoader<Question, Answer> {
  let underWay: Promise<unknown> | undefined;
  return new DataLoader(
    (questions) => {
      const answers = readEach(db, readAll, questions);
      underWay = Promise.race([answers, sleep(MAX_WAIT, undefined, { ref: false })]).catch(
        () => undefined,
      );
      return answers;
    },
    {
      cache: false,
      maxBatchSize: MAX_TOGETHER,
      batchScheduleFn: (send) => void Promise.resolve(underWay).then(() => setImmediate(send)),
    },
  );
}

/** One caller's bad value must not fail the others. */
function readEach<Question, Answer>(
  db: Db,
  readAll: ReadAll<Question, Answer>,
  questions: readonly Question[],
): Promise<(Answer | Error)[]> {
  return readAll(db, questions).catch((error: unknown) => {
    if (questions.length === 1 || isOutage(error)) throw error;
    return Promise.all(
      questions.map((one) => readOne(db, readAll, one).catch((own: Error) => own)),
    );
  });
}

async function readOne<Question, Answer>(
  db: Db,
  readAll: ReadAll<Question, Answer>,
  question: Question,
): Promise<Answer> {
  const [answer] = await readAll(db, [question]);
  return answer as Answer;
}
