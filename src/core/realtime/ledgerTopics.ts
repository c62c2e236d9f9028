/** What changes the debt, or what is being paid of it. */
export const LEDGER_TOPICS = ['payments', 'orders'] as const;
