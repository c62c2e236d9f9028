// The ESLint rule that keeps imports running one way. docs/architecture.md draws the same picture.
import { dirname, relative, resolve, sep } from 'node:path';

/** A gateway domain imports only those before it. Domains in one group do not import each other. */
const DOMAINS = [
  ['platform'],
  ['accounts'],
  ['content', 'catalogue'],
  ['ledger'],
  ['cart'],
  ['orders'],
  ['approvals', 'orderFiles', 'deliveries', 'restock'],
  ['invoices'],
  ['returns', 'payments', 'records'],
  ['reports', 'recalls'],
  ['receiving'],
  ['notifications', 'mail', 'erp'],
  ['console', 'programs'],
];

function rankOf(path) {
  const [, domain, file] = path.split('/');
  // The command and the files that compose the gateway come after every domain.
  if (domain === 'cli' || !file) return DOMAINS.length;
  return DOMAINS.findIndex((group) => group.includes(domain));
}

function checkServer(from, to) {
  if (/^src\/core\/(contract|rules)\//.test(to)) return undefined;
  if (!to.startsWith('server/')) return 'The gateway shares only core/contract and core/rules.';
  if (rankOf(from) < 0) return 'Give this domain its place in tooling/importDirection.js.';
  const isAllowed =
    (to.endsWith('/tables') && !from.startsWith('server/platform/')) ||
    from.split('/')[1] === to.split('/')[1] ||
    rankOf(from) === DOMAINS.length ||
    rankOf(to) < rankOf(from);
  return isAllowed ? undefined : 'A domain imports only earlier domains, and any tables.';
}

function checkBrowser(from, to) {
  const [, layer, widget] = from.split('/');
  const [top, toLayer, toWidget] = to.split('/');
  const layers = ['core', 'widgets', 'host'];
  if (top !== 'src' || layers.indexOf(toLayer) > layers.indexOf(layer)) {
    return 'Imports run host → widgets → core.';
  }
  const isShared = /^src\/core\/(contract|rules)\//;
  if (isShared.test(from) && !isShared.test(to)) return 'The gateway runs this file too.';
  const crosses = layer === 'widgets' && toLayer === 'widgets' && widget !== toWidget;
  if (crosses && toWidget !== 'ui' && widget !== 'portal') return 'Only portal/ composes widgets.';
  return undefined;
}

function checkPackage(from, name) {
  if (from.startsWith('src/core/') && /^(react|@preact|@nanostores\/react)/.test(name)) {
    return 'Core has no React.';
  }
  const mayUseZod = !from.startsWith('src/') || from === 'src/core/contract/fields.ts';
  return name.startsWith('zod') && !mayUseZod ? 'Use contract/fields.ts.' : undefined;
}

export const importDirection = {
  create(context) {
    const inProject = (path) => relative(context.cwd, path).replaceAll(sep, '/');
    const from = inProject(context.filename);
    function problemWith(name) {
      if (!name.startsWith('.')) return checkPackage(from, name);
      const to = inProject(resolve(dirname(context.filename), name));
      if (from.startsWith('server/')) return checkServer(from, to);
      return from.startsWith('src/') ? checkBrowser(from, to) : undefined;
    }
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'(node) {
        const message = typeof node.source?.value === 'string' && problemWith(node.source.value);
        if (message) context.report({ node, message });
      },
    };
  },
};
