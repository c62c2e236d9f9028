import { build, type Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import ts from 'typescript';
import { sourceFiles } from './sourceFiles';

/** What an endpoint says for the gateway alone. */
const GATEWAY_ONLY = [
  'id',
  'note',
  'request',
  'rights',
  'keyScopes',
  'writes',
  'takesKey',
  'repeats',
  'refreshes',
];

/**
 * Keeps out of the script tag what only the gateway reads of the contract, and the calls that no
 * widget makes. Responses' schemas, and zod with them, move to `api/responses.ts`, which loads on
 * demand. The package's modules keep it all.
 */
export function trimContract(): Plugin {
  return {
    name: 'trim-contract',
    setup(plugin) {
      void withoutFields([...GATEWAY_ONLY, 'response']).setup(plugin);
      plugin.onLoad({ filter: /[\\/]api[\\/]responses\.ts$/ }, async () => ({
        contents: await bundleResponses(),
      }));
    },
  };
}

/** A bundle of its own, so that it shares no file with the rest and draws none into their chunks. */
async function bundleResponses(): Promise<string> {
  const files = sourceFiles('src/core/contract').map(({ path }) => JSON.stringify(resolve(path)));
  const contents = `
    ${files.map((file, at) => `import * as file${at} from ${file};`).join('\n')}
    const calls = [${files.map((_, at) => `file${at}`)}].flatMap(Object.values).filter((one) => one?.path);
    export const RESPONSES = Object.fromEntries(calls.map((one) => [one.method + ' ' + one.path, one.response]));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    plugins: [withoutFields(GATEWAY_ONLY)],
    bundle: true,
    write: false,
    format: 'esm',
  });
  return outputFiles[0]?.text ?? '';
}

function withoutFields(fields: readonly string[]): Plugin {
  return {
    name: 'without-fields',
    setup(plugin) {
      plugin.onLoad({ filter: /[\\/]src[\\/]core[\\/]contract[\\/]/ }, async ({ path }) => {
        const { outputText } = ts.transpileModule(await readFile(path, 'utf8'), {
          fileName: path,
          compilerOptions: {
            target: ts.ScriptTarget.ESNext,
            module: ts.ModuleKind.ESNext,
            inlineSourceMap: true,
            inlineSources: true,
          },
          transformers: { before: [trimming(fields)] },
        });
        return { contents: outputText };
      });
    },
  };
}

function trimming(fields: readonly string[]): ts.TransformerFactory<ts.SourceFile> {
  return (context) => {
    function visit(node: ts.Node): ts.Node | undefined {
      if (isFieldOfEndpoint(node) && fields.includes(node.name.getText())) return undefined;
      const visited = ts.visitEachChild(node, visit, context);
      const isValue = ts.isVariableDeclaration(node.parent) && node.parent.initializer === node;
      const isDeclared = isValue && ts.isSourceFile(node.parent.parent.parent.parent);
      return isDeclared && !ts.isLiteralExpression(node) ? asPure(visited) : visited;
    }
    return (file) => ts.visitEachChild(file, visit, context);
  };
}

/** Declaring a schema or a call has no effect, so the bundler may drop one that nothing uses. */
function asPure(value: ts.Node): ts.Node {
  const { factory } = ts;
  const body = value as ts.Expression;
  const getter = factory.createArrowFunction([], [], [], undefined, undefined, body);
  const call = factory.createCallExpression(getter, [], []);
  return ts.addSyntheticLeadingComment(call, ts.SyntaxKind.MultiLineCommentTrivia, '@__PURE__');
}

function isFieldOfEndpoint(node: ts.Node): node is ts.PropertyAssignment {
  if (!ts.isPropertyAssignment(node)) return false;
  // What several calls share is declared `as const`, and spread into each.
  const holder = node.parent.parent;
  return (
    ts.isAsExpression(holder) ||
    (ts.isCallExpression(holder) && holder.expression.getText() === 'endpoint')
  );
}
