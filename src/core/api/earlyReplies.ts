/** Calls that the loader made while the runtime was on its way. Each answers one equal call. */
export type EarlyReplies = Map<string, Promise<Response | undefined>>;

/** The same for two plain calls that ask the same, however their queries are ordered or escaped. */
export function keyOfCall(address: string, body: unknown): string {
  const [path, query] = address.split('?');
  return `${path} ${[...new URLSearchParams(query)].sort()} ${body}`;
}
