/** What the script-tag build writes JSX with. */
export { createElement as jsxElement, Fragment as JsxFragment } from 'react';
