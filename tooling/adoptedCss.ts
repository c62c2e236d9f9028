/** Turns vanilla-extract's CSS into `registerCss` calls, for shadow roots to adopt. */
import { resolve } from 'node:path';
import { getSourceFromVirtualCssFile, virtualCssFileFilter } from '@vanilla-extract/integration';
import { transform, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';
import { SHEET_MARK } from './gatherCss.ts';

const IMPORT_REGISTRY = `import { registerCss } from ${JSON.stringify(resolve('src/widgets/ui/styleSheets.ts'))};`;

/** Goes ahead of vanilla-extract's own plugin, to claim its virtual files first. */
export function adoptedCssForEsbuild(): EsbuildPlugin {
  const namespace = 'adopted-css';
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: virtualCssFileFilter }, ({ path }) => ({ path, namespace }));
      build.onLoad({ filter: /./, namespace }, async ({ path }) => {
        const { source } = await getSourceFromVirtualCssFile(path);
        const { code } = await transform(source, { loader: 'css', minify: true });
        const contents = `${IMPORT_REGISTRY} registerCss(${JSON.stringify(SHEET_MARK + code.trim())});`;
        return { contents, resolveDir: '.' };
      });
    },
  };
}

/** Goes after vanilla-extract's own plugin, to rewrite the imports that it adds. */
export function adoptedCssForVite(): VitePlugin {
  return {
    name: 'adopted-css',
    enforce: 'post',
    transform(code, id) {
      if (!id.endsWith('.css.ts')) return undefined;
      let count = 0;
      const rewritten = code.replace(
        /import ['"]([^'"]+\.vanilla\.css)['"];?/g,
        (_, path: string) =>
          `import css${++count} from '${path}?inline'; registerCss(css${count});`,
      );
      return { code: IMPORT_REGISTRY + rewritten, map: null };
    },
  };
}
