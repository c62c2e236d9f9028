import type { Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';
import ts from 'typescript';

/** What an endpoint says for the gateway's checks alone. */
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
 * Keeps out of the script tag what only the gateway reads of the contract: requests' schemas, and
 * the calls that no widget makes. The package's modules keep it all.
 */
export function trimContract(): Plugin {
  return {
    name: 'trim-contract',
    setup(build) {
      build.onLoad({ filter: /[\\/]src[\\/]core[\\/]contract[\\/]/ }, async ({ path }) => {
        const { outputText } = ts.transpileModule(await readFile(path, 'utf8'), {
          compilerOptions: { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext },
          transformers: { before: [trim] },
        });
        return { contents: outputText };
      });
    },
  };
}

const trim: ts.TransformerFactory<ts.SourceFile> = (context) => {
  function visit(node: ts.Node): ts.Node | undefined {
    if (ts.isFunctionLike(node)) return node;
    if (isForGateway(node)) return undefined;
    const visited = ts.visitEachChild(node, visit, context);
    if (!ts.isCallExpression(visited)) return visited;
    // Declaring a schema has no effect, so the bundler may drop one that nothing uses.
    return ts.addSyntheticLeadingComment(
      visited,
      ts.SyntaxKind.MultiLineCommentTrivia,
      '@__PURE__',
    );
  }
  return (file) => ts.visitEachChild(file, visit, context);
};

function isForGateway(node: ts.Node): boolean {
  if (!ts.isPropertyAssignment(node) || !GATEWAY_ONLY.includes(node.name.getText())) return false;
  // What several calls share is declared `as const`, and spread into each.
  const holder = node.parent.parent;
  return (
    ts.isAsExpression(holder) ||
    (ts.isCallExpression(holder) && holder.expression.getText() === 'endpoint')
  );
}
