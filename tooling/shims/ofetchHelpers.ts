/** The platform in place of ofetch's two dependencies, `ufo` and `destr`, which weigh 2 kB gzipped. */

export function withBase(path: string, base: string): string {
  return new URL(path, base).href;
}

export function withQuery(address: string, query: Record<string, unknown>): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value].flat().map((item) => [name, `${item ?? ''}`]),
  );
  return `${address}?${new URLSearchParams(pairs)}`;
}

export default function parseIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
