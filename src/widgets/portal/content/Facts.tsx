import { Fragment, type ReactElement, type ReactNode } from 'react';
import { facts } from './content.css';

/** Labels and their values. One without a value is left out. */
export function Facts({ items }: { items: readonly [string, ReactNode][] }): ReactElement {
  return (
    <dl className={facts}>
      {items
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
