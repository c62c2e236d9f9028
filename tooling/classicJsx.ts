/** Elements as calls of `createElement`, which every page has anyway, are shorter than the automatic runtime's. */
export const CLASSIC_JSX = {
  tsconfig: undefined,
  tsconfigRaw: {
    compilerOptions: { jsx: 'react', jsxFactory: 'jsxElement', jsxFragmentFactory: 'JsxFragment' },
  },
};

/** esbuild's `inject` would add this to Preact's own files too, and so make a circle. */
export function importJsx(source: string): string {
  return `${source}\nimport { createElement as jsxElement, Fragment as JsxFragment } from 'react';`;
}
