import { relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * esbuild puts in one chunk the files that every entry reaches. So each lazy entry is wrapped in a
 * module that also imports `shared`.
 */
export function sharedChunk(shared: string): Plugin {
  const namespace = 'lazy';
  return {
    name: 'shared-chunk',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === 'dynamic-import'
          ? { namespace, path: `./${relative('.', resolve(resolveDir, path))}` }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import ${JSON.stringify(shared)}; export * from ${JSON.stringify(path)};`,
        resolveDir: '.',
      }));
    },
  };
}
