/** The network's errors, and PostgreSQL's for a connection that is lost, refused or one too many. */
const OUTAGE_CODES =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|E\w+UNREACH|ENOTFOUND|EAI_AGAIN|08\w+|57P0\d|53300)$/;

/** The driver gives these no code. */
const OUTAGE_TEXTS = /Connection terminated|timeout e\w+|is not queryable/;

/** Whether an error, or its cause, says that the database is away rather than that a query is wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error.cause && isOutage(error.cause)) return true;
  const { code = '' } = error as NodeJS.ErrnoException;
  return OUTAGE_CODES.test(code) || (!error.cause && OUTAGE_TEXTS.test(error.message));
}
