import type { ReactElement, ReactNode } from 'react';
import { layouts } from './Facts.css';

interface FactsProps {
  items: readonly (readonly [string, ReactNode])[];
  /** Values in a column beside their labels, or at the far end of ruled lines. */
  layout?: keyof typeof layouts;
}

/** Labels and their values. One without a value is left out. */
export function Facts({ items, layout = 'columns' }: FactsProps): ReactElement {
  return (
    <dl className={layouts[layout]}>
      {items
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
