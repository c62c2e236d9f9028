/** What this gateway and its widgets agree on beyond the contract. Another gateway knows none of it. */

/** A reply with this header has been checked against the contract by the gateway. */
export const CHECKED_HEADER = 'Botica-Checked';

/** A token with this claim may travel in a plain call. */
export const PLAIN_CLAIM = 'plain_calls';

/** The query parameter with the method that a plain call stands for, unless that is POST. */
export const PLAIN_METHOD = '_method';

/** In bytes. The gateway reads a plain call's body before it knows who sends it. */
export const MAX_PLAIN_BODY = 65_536;
