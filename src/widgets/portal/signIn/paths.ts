/** The addresses that need no session. */
export const PUBLIC_PATHS = [
  '/login',
  '/login/forgot-pass',
  '/login/reset-pass',
  '/login/new-pass',
  '/change-password',
  '/sso',
  '/health',
] as const;
