import type { ReactElement, ReactNode } from 'react';
import { small } from './base.css';
import { figures, large, value } from './Figures.css';

/** One without a value is left out. */
export type Figure = readonly [label: string, value: ReactNode];

/** Labelled values side by side, such as a document's facts or, `isLarge`, a page's totals. */
export function Figures({
  items,
  isLarge,
}: {
  items: readonly Figure[];
  isLarge?: boolean;
}): ReactElement {
  return (
    <dl part="figures" className={figures}>
      {items.map(
        ([label, shown]) =>
          shown && (
            <div key={label}>
              <dt className={small}>{label}</dt>
              <dd className={isLarge ? large : value}>{shown}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
