/** Posts to the demo's own server. A refusal throws its message. */
export async function post<Reply>(path: string, body: object = {}): Promise<Reply> {
  const headers = { 'Content-Type': 'application/json' };
  const reply = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) }).catch(
    () => {
      throw new Error('No hay conexión con la demo.');
    },
  );
  const answer = (await reply.json()) as Reply & { message?: string };
  if (!reply.ok) throw new Error(answer.message);
  return answer;
}

/** Fills a list with the demo's pharmacies. */
export async function listCustomers(select: HTMLSelectElement): Promise<void> {
  const { rowList } = await post<{ rowList: { kunnr: string; name: string }[] }>(
    '/demo/intranet/customers',
  );
  select.append(
    ...rowList.map(({ kunnr, name }) => new Option(`${name} (${Number(kunnr)})`, kunnr)),
  );
}
