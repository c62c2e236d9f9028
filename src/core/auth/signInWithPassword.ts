import { ApiError } from '../api/ApiError';
import { writeStored } from '../storage';
import { grant, storeTokens } from './tokens';

export interface Credentials {
  username: string;
  password: string;
  remember?: boolean;
  /** The captcha's answer, where the gateway asks for one. */
  token?: string;
}

/** The inline sign-in, which the gateway allows only from the distributor's own origins. */
export async function signInWithPassword(credentials: Credentials): Promise<void> {
  try {
    storeTokens(await grant({ grant_type: 'password', ...credentials }));
  } catch (error) {
    if (isExpiredPassword(error)) writeStored('username', credentials.username);
    throw error;
  }
}

export function isExpiredPassword(error: unknown): boolean {
  return (
    error instanceof ApiError &&
    error.statusCode === 400 &&
    error.code.split('_')[0]?.toLowerCase() === 'expired'
  );
}
