import {
  parse,
  protocol,
  type PGlite,
  type QueryOptions,
  type Results,
} from '@electric-sql/pglite';

const { serialize } = protocol;

/** A plan is made for the tables' present sizes, and this engine analyses them only now and then. */
const PLAN_LIFETIME = 2000;

/** PGlite plans a statement anew on every call. This keeps those that `prepared.ts` names. They only read. */
export class EmbeddedStatements {
  /** The types of each statement's parameters, by its name. */
  private readonly parameters = new Map<string, number[]>();
  private plannedAt = 0;

  constructor(private readonly client: PGlite) {}

  run<Row>(
    name: string,
    text: string,
    given: unknown[] = [],
    options?: QueryOptions,
  ): Promise<Results<Row>> {
    const { client } = this;
    return client.runExclusive(async () => {
      await this.discardOldPlans();
      const types = this.parameters.get(name) ?? (await this.prepare(name, text));
      const values = given.map((value, at) =>
        value === null || value === undefined
          ? null
          : (client.serializers[types[at] ?? 0] ?? String)(value),
      );
      const messages = await this.send(
        serialize.bind({ statement: name, values }),
        serialize.describe({ type: 'P' }),
        serialize.execute({}),
        serialize.sync(),
      );
      return parse.parseResults(messages, client.parsers, options)[0] as Results<Row>;
    });
  }

  private async prepare(name: string, text: string): Promise<number[]> {
    const messages = await this.send(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
      serialize.sync(),
    );
    const types = parse.parseDescribeStatementResults(messages);
    this.parameters.set(name, types);
    return types;
  }

  private async discardOldPlans(): Promise<void> {
    if (performance.now() - this.plannedAt < PLAN_LIFETIME) return;
    this.plannedAt = performance.now();
    await this.send(serialize.query('discard plans'));
  }

  private async send(...parts: Uint8Array[]): Promise<Parameters<typeof parse.parseResults>[0]> {
    return (await this.client.execProtocol(Buffer.concat(parts), { syncToFs: false })).messages;
  }
}
