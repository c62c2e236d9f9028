import ts from 'typescript';
import { sourceFiles } from './sourceFiles';

/** Every text that a host can replace, by its `domain.key`. */
export function listMessages(): Record<string, string> {
  const messages: Record<string, string> = {};

  function visit(node: ts.Node): void {
    node.forEachChild(visit);
    if (!ts.isCallExpression(node) || node.expression.getText() !== 'defineMessages') return;
    const [domain, texts] = node.arguments as unknown as [ts.StringLiteral, ts.Expression];
    texts.forEachChild((property) => {
      if (!ts.isPropertyAssignment(property) || !ts.isStringLiteralLike(property.initializer))
        return;
      const key = `${domain.text}.${(property.name as ts.Identifier).text}`;
      const { text } = property.initializer;
      if ((messages[key] ??= text) !== text) console.warn(`Two texts have the key ${key}.`);
    });
  }

  for (const { path, text } of sourceFiles('src')) {
    if (!text.includes('defineMessages(')) continue;
    visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  }
  return messages;
}
