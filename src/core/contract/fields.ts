/**
 * The vocabulary that every schema is made from, and the browser's only importer of zod. A zod
 * feature used in any lazy chunk lands in the shared one, so limits are plain predicates here.
 */
import * as z from 'zod/mini';

export const object = z.object;
export const array = z.array;
export const optional = z.optional;
export const nullable = z.nullable;

export type Schema<Value = unknown> = z.ZodMiniType<Value>;
export type Shape = Record<string, Schema>;
export type Infer<S extends Schema> = z.infer<S>;

/** A field's limits, in JSON Schema's words. The gateway turns them into its refusal's message. */
export interface Limits {
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  enum?: readonly string[];
  format?: string;
}

export const string = z.string();
export const number = z.number();
export const boolean = z.boolean();

export function limited<Value>(
  schema: Schema<Value>,
  accepts: (value: Value) => boolean,
  limits: Limits,
): Schema<Value> {
  return schema.check(z.refine(accepts, { params: limits }));
}

export function integer(minimum: number, maximum: number): Schema<number> {
  const accepts = (value: number): boolean =>
    Number.isInteger(value) && value >= minimum && value <= maximum;
  return limited(number, accepts, { minimum, maximum });
}

export function text(maxLength: number): Schema<string> {
  return limited(string, (value) => value.length <= maxLength, { maxLength });
}

/** For a field of a line that must stop no other line: a value that does not fit becomes `read`'s. */
export function lenient<Value>(
  schema: Schema<Value>,
  read: (given: unknown) => Value,
): Schema<Value> {
  // The OpenAPI document's writer calls this with nothing.
  return z.catch(schema, (context?: { value: unknown }) => read(context?.value));
}

export function oneOf<const Value extends string>(...values: Value[]): Schema<Value> {
  return limited(string as unknown as Schema<Value>, (value) => values.includes(value), {
    enum: values,
  });
}

/** Every list is `{rowList, totalRows}`. */
export function list<Row extends Schema>(
  row: Row,
): z.ZodMiniObject<{ rowList: z.ZodMiniArray<Row>; totalRows: typeof number }> {
  return object({ rowList: array(row), totalRows: number });
}

export const MAX_PAGE_SIZE = 2000;

/** `PageIndex` counts from 1; 0 is read as the first page. */
export const pageSetting = object({
  PageIndex: integer(0, 1_000_000),
  PageSize: integer(1, MAX_PAGE_SIZE),
});
export type PageSetting = Infer<typeof pageSetting>;

export const nothing = object({});
