import { ApiError, toApiError } from './ApiError';

/** A write that met an outage may have gone in, and `message` says so. A refusal keeps its own words. */
export function explainOutage(thrown: unknown, message: string): ApiError {
  const error = toApiError(thrown);
  return error.isOutage ? new ApiError(error.statusCode, error.code, message) : error;
}
