import { DrizzleQueryError } from 'drizzle-orm';

interface Described {
  [field: string]: unknown;
  type: string;
  message: string;
  stack: string;
}

/** An error for the log. A failed query carries its parameters, which may be secrets, so they stay out. */
export function describeError(error: unknown): Described {
  if (!(error instanceof Error)) return { type: 'unknown', message: String(error), stack: '' };
  const frames = (error.stack ?? '').split('\n').filter((line) => line.startsWith('    at '));
  return {
    type: error.constructor.name,
    message: error instanceof DrizzleQueryError ? `Failed query: ${error.query}` : error.message,
    code: (error as NodeJS.ErrnoException).code,
    stack: frames.join('\n'),
    cause: error.cause ? describeError(error.cause) : undefined,
  };
}
