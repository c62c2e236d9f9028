/** The screens that need no session. */
export const PUBLIC_PATHS = [
  '/login',
  '/login/forgot-pass',
  '/login/reset-pass',
  '/login/new-pass',
  '/change-password',
  '/health',
] as const;

export type PublicPath = (typeof PUBLIC_PATHS)[number];
