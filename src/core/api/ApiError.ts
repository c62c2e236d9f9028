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

  /** The gateway gave no verdict: a write may or may not have happened, and a retry may work. */
  get isOutage(): boolean {
    return this.statusCode >= 500;
  }
}

export function toApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(400, 'exception', apiText.generic);
}
