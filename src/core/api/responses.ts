import type { Schema } from '../contract/fields';

/**
 * Every call's response, by `METHOD path`. The script-tag build takes them out of the calls and
 * writes them here (`tooling/trimContract.ts`). In any other build each call keeps its own.
 */
export const RESPONSES: Partial<Record<string, Schema>> = {};
