import { nothing, type Schema } from './fields';

export interface Download {
  fileName: string;
  contentType: string;
  bytes: Uint8Array;
}

/** The response of a call that answers with a file. It is known by identity, never parsed. */
export const download = nothing.clone() as unknown as Schema<Download>;
