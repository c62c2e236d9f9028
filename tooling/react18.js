/** ESLint's settings against what only React 19 runs. The package supports 18, and `tsc` sees 19. */
const why = (what) => `React 18 ${what}.`;

const NEWER_EXPORTS = {
  react: ['use', 'useActionState', 'useOptimistic', 'useEffectEvent', 'Activity', 'ViewTransition'],
  'react-dom': ['useFormStatus', 'preload', 'preinit', 'preconnect', 'prefetchDNS'],
};

const COMPONENT = 'JSXOpeningElement[name.name=/^[A-Z]/]';
const TAG = 'JSXOpeningElement[name.name=/^[a-z]/]';

const NEWER_SYNTAX = {
  [`${COMPONENT} > JSXAttribute[name.name="ref"]`]: why(
    'does not pass `ref` to a component. Give the prop another name',
  ),
  'JSXAttribute[name.name="ref"] > * > ArrowFunctionExpression:matches([body.type=/Function/], :has(ReturnStatement[argument]))':
    why("does not call a ref's cleanup. Use an effect"),
  'JSXOpeningElement[name.name=/Context$/]': why('needs `<Context.Provider>`'),
  'JSXAttribute[name.name=/^(inert|popoverTarget|popoverTargetAction|fetchPriority|onBeforeToggle|onScrollEnd)$/]':
    why('does not know this prop. Set it on the element, in an effect'),
  [`${TAG}[name.name!="details"] > JSXAttribute[name.name="onToggle"]`]: why(
    'hears `toggle` only on `<details>`. Listen in an effect',
  ),
  [`${TAG} > JSXAttribute[name.name=/^(action|formAction)$/] > JSXExpressionContainer`]: why(
    'has no form actions. Use `onSubmit`',
  ),
};

export const react18Rules = {
  'no-restricted-imports': [
    'error',
    ...Object.entries(NEWER_EXPORTS).map(([name, importNames]) => ({
      name,
      importNames,
      message: why('lacks it'),
    })),
  ],
  'no-restricted-syntax': [
    'error',
    ...Object.entries(NEWER_SYNTAX).map(([selector, message]) => ({ selector, message })),
  ],
};
