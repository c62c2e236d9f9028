import { toJSONSchema } from 'zod/mini';
import type { Limits, Schema } from '../../../src/core/contract/fields';

export interface JsonSchema extends Omit<Limits, 'format'> {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  contentMediaType?: string;
  $ref?: string;
}

/** A contract's schema as JSON Schema, with the limits that its refinements declare. */
export function jsonSchemaOf(schema: Schema): JsonSchema {
  const { $schema, ...converted } = toJSONSchema(schema, {
    // As input, an object allows further fields, which a later release may add.
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      for (const check of zodSchema._zod.def.checks ?? []) {
        const { format, ...limits } = (check._zod.def as { params?: Limits }).params ?? {};
        // `format` is a phrase of the refusal's message, not one of JSON Schema's formats.
        Object.assign(jsonSchema, limits, format && { description: `Tiene que ser ${format}.` });
        if (limits.minimum !== undefined && !format) jsonSchema.type = 'integer';
      }
    },
  });
  return converted as JsonSchema;
}
