/** A request costs more than a few hundred bytes do, so each small chunk joins the one that it costs least. */

export interface Chunk {
  name: string;
  bytes: number;
  /** The names of the chunks that must start before it. */
  needs: string[];
  /** How much a byte more matters to the `import()`s that name it. It is 0 if none does. */
  weight: number;
  /** It is under one of the tightest budgets, so it takes nothing in and joins nothing. */
  isClosed: boolean;
  /** Chunks of different families never merge. */
  family: string;
}

/** Before minifying. It comes to about 1 kB once gzipped. */
const SMALL = 2800;

type Graph = Map<string, Chunk & { members: string[] }>;

/** The name of the chunk that each one ends up in. */
export function mergeSmallChunks(chunks: readonly Chunk[]): Map<string, string> {
  const graph: Graph = new Map(chunks.map((one) => [one.name, { ...one, members: [one.name] }]));
  for (const { name } of [...chunks].sort((one, other) => one.bytes - other.bytes)) {
    const chunk = graph.get(name);
    if (!chunk || chunk.bytes >= SMALL || chunk.isClosed) continue;
    const host = cheapestHost(graph, chunk);
    if (host) merge(graph, name, host);
  }
  return new Map([...graph].flatMap(([name, { members }]) => members.map((one) => [one, name])));
}

/** The one that adds the fewest bytes to all the `import()`s together, and makes no circle. */
function cheapestHost(graph: Graph, small: Chunk): string | undefined {
  const closures = new Map([...graph.keys()].map((name) => [name, closureOf(graph, name)]));
  const loadsOf = (name: string): Set<string> => closures.get(name) ?? new Set();
  const isThrough = (from: Chunk, to: Chunk): boolean =>
    from.needs.some((step) => step !== to.name && loadsOf(step).has(to.name));

  function costOf(host: Chunk): number {
    const together = [...new Set([...loadsOf(host.name), ...loadsOf(small.name)])];
    const addedTo = (loaded: Set<string>): number =>
      sum(together.map((name) => (loaded.has(name) ? 0 : (graph.get(name)?.bytes ?? 0))));
    const affected = [...graph.values()].filter(
      ({ name }) => loadsOf(name).has(host.name) || loadsOf(name).has(small.name),
    );
    return sum(affected.map(({ name, weight }) => weight * addedTo(loadsOf(name))));
  }

  return [...graph.values()]
    .filter((host) => host !== small && !host.isClosed && host.family === small.family)
    .filter((host) => !isThrough(host, small) && !isThrough(small, host))
    .map((host) => ({ name: host.name, cost: costOf(host) }))
    .sort((one, other) => one.cost - other.cost)[0]?.name;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

function closureOf(graph: Graph, first: string): Set<string> {
  const names = new Set([first]);
  for (const name of names) for (const needed of graph.get(name)?.needs ?? []) names.add(needed);
  return names;
}

function merge(graph: Graph, smallName: string, hostName: string): void {
  const [small, host] = [graph.get(smallName), graph.get(hostName)];
  if (!small || !host) return;
  graph.delete(smallName);
  host.bytes += small.bytes;
  host.weight += small.weight;
  host.members.push(...small.members);
  host.needs = [...host.needs, ...small.needs];
  for (const chunk of graph.values()) {
    const needs = chunk.needs.map((name) => (name === smallName ? hostName : name));
    chunk.needs = [...new Set(needs)].filter((name) => name !== chunk.name);
  }
}
