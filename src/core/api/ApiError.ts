import { apiText } from './messages';

/** A failed call. Its message is in Spanish and fit to show. */
export class ApiError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** The gateway gave no answer: a write may or may not have happened, and a retry may work. */
  get isOutage(): boolean {
    return this.statusCode >= 500;
  }

  /** The same call may be taken later: there is an outage, or there were too many calls. */
  get isTemporary(): boolean {
    return this.isOutage || this.statusCode === 429;
  }
}

export function unreachable(): ApiError {
  return new ApiError(500, 'unreachable', apiText.unreachable);
}

export function toApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(400, 'exception', apiText.generic);
}

/** The gateway's refusal of the call itself, which neither waiting nor signing in again would change. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && !error.isTemporary && error.statusCode !== 401;
}
