/** The OpenAPI document as one page. It has no script, and the browser's own search finds any field. */
import { html, type Html } from '../html';
import type { JsonSchema } from './jsonSchemaOf';
import type { OpenApiDocument } from './openApiDocument';
import type { Content, Operation, Parameter } from './operationOf';

interface Call extends Operation {
  method: string;
  path: string;
}

export function referencePage({ info, paths }: OpenApiDocument): string {
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
  );
  const groups = [...new Set(calls.map(({ tags }) => tags[0]))].sort();
  const section = (group: string): Html =>
    html`<h2 id="${group}">${group}</h2>
      ${calls.filter(({ tags }) => tags[0] === group).map(describeCall)}`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${info.title} API</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/api-docs/style.css" />
      </head>
      <body>
        <nav aria-label="Services">
          ${groups.map((group) => html`<a href="#${group}">${group}</a>`)}
        </nav>
        <main>
          <h1>${info.title} API <small>${info.version}</small></h1>
          ${paragraphs(info.description)}
          <p>${calls.length} calls, also in <a href="/openapi.json">openapi.json</a>.</p>
          ${groups.map(section)}
        </main>
      </body>
    </html>`.text;
}

function describeCall(call: Call): Html {
  const { method, path, summary, description, parameters, requestBody, responses } = call;
  return html`<details id="${call.operationId}">
    <summary>
      <b class="${method}">${method.toUpperCase()}</b> <code>${path}</code> <span>${summary}</span>
    </summary>
    <div>
      ${paragraphs(description)}
      ${
        parameters.length > 0 &&
        html`<h3>Parameters</h3>
          <ul>
            ${parameters.map(describeParameter)}
          </ul>`
      }
      ${requestBody && describeContent('Body', requestBody.content)}
      ${describeContent('Reply', responses[200].content)}
    </div>
  </details>`;
}

function describeParameter({ name, in: place, required, schema }: Parameter): Html {
  return describeField(name, schema, [`in the ${place}`, required ? '' : 'optional']);
}

function describeContent(title: string, content: Content): Html[] {
  return Object.entries(content).map(
    ([type, { schema }]) =>
      html`<h3>${title} <small>${type === '*/*' ? "a file's bytes" : type}</small></h3>
        ${describeFields(schema)}`,
  );
}

function describeFields(schema: JsonSchema): Html | undefined {
  const { properties = {}, required = [], items, anyOf } = schema;
  const inner = items ?? anyOf?.[0];
  if (inner) return describeFields(inner);
  const fields = Object.entries(properties).map(([name, field]) =>
    describeField(name, field, [required.includes(name) ? '' : 'optional']),
  );
  return fields.length > 0
    ? html`<ul>
        ${fields}
      </ul>`
    : undefined;
}

function describeField(name: string, schema: JsonSchema, remarks: string[]): Html {
  const facts = [typeOf(schema), ...remarks, schema.description].filter(Boolean).join(' · ');
  return html`<li><code>${name}</code> <small>${facts}</small>${describeFields(schema)}</li>`;
}

function typeOf(schema: JsonSchema): string {
  const { type = 'any', anyOf, items, minimum, maximum, maxLength, maxItems } = schema;
  if (schema.contentMediaType) return 'file';
  if (anyOf) return anyOf.map(typeOf).join(' or ');
  if (schema.enum) return schema.enum.map((value) => `"${value}"`).join(' | ');
  if (items) return `list of ${maxItems ? `up to ${maxItems} × ` : ''}${typeOf(items)}`;
  const name = [type].flat().join(' or ');
  if (minimum !== undefined) return `${name}, ${minimum} to ${maximum}`;
  return maxLength ? `${name}, up to ${maxLength} characters` : name;
}

function paragraphs(text: string): Html[] {
  return text.split('\n\n').map((paragraph) => html`<p>${paragraph}</p>`);
}
