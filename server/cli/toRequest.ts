import type { Endpoint } from '../../src/core/contract/endpoint';

export interface WireRequest {
  method: Endpoint['method'];
  url: string;
  headers: Record<string, string>;
  payload?: string | Buffer;
}

/** A call as it goes on the wire, for clients outside the browser. */
export function toRequest(
  { method, path, body }: Endpoint,
  input: object,
  { token, file }: { token?: string; file?: Buffer } = {},
): WireRequest {
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const url = `/${path}`.replace(/{(\w+)}/g, (_, name: string) => {
    const value = encodeURIComponent(fields.get(name));
    fields.delete(name);
    return value;
  });
  const text = new URLSearchParams(
    [...fields].flatMap(([name, value]) => [value].flat().map((item) => [name, String(item)])),
  ).toString();
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const typed = (type: string): Record<string, string> => ({ ...headers, 'content-type': type });
  if (method === 'GET' || method === 'DELETE') return { method, url: `${url}?${text}`, headers };
  if (body === 'file') {
    const bytes = typed('application/octet-stream');
    return { method, url: `${url}?${text}`, headers: bytes, payload: file };
  }
  if (body === 'form') {
    return { method, url, headers: typed('application/x-www-form-urlencoded'), payload: text };
  }
  const payload = JSON.stringify(Object.fromEntries(fields));
  return { method, url, headers: typed('application/json'), payload };
}
