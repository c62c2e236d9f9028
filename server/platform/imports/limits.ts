/** The most that an operator's file may hold, whatever its format. */
export const MAX_UNZIPPED = 400 * 1024 * 1024;
export const MAX_ROWS = 500_000;
