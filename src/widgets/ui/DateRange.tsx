import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { daysEnding, isDay, rangeFault, type DayRange } from '../../core/rules/dayRange';
import { dayOf } from '../../core/rules/format';
import { Field } from './Field';
import { dayFault, days } from './FilterBar.css';
import { listText } from './listMessages';

export type Days = Required<DayRange>;

interface DateRangeProps {
  value: Days;
  maxDays?: number;
  /** Called only with a range that can be used. Any other stays here, with its fault named. */
  onChange(range: Days): void;
}

/** So many days of Buenos Aires, up to today. */
export function lastDays(count: number): Days {
  return daysEnding(dayOf(new Date().toISOString()), count);
}

/** The two day fields of a `FilterBar`. */
export function DateRange({ value, maxDays, onChange }: DateRangeProps): ReactElement {
  useSignals();
  const refused = useSignal<Days | undefined>(undefined);
  const shown = refused.value ?? value;
  const faultOf = (range: Days): string | undefined =>
    isDay(range.from) && isDay(range.to) ? rangeFault(range, maxDays) : listText.incomplete;
  const fault = faultOf(shown);

  function change(range: Days): void {
    refused.value = faultOf(range) ? range : undefined;
    if (!refused.value) onChange(range);
  }

  return (
    <>
      <div className={days}>
        {(['from', 'to'] as const).map((end) => (
          <Field
            key={end}
            type="date"
            max="2999-12-31"
            label={listText[end]}
            value={shown[end]}
            onChange={(day) => change({ ...shown, [end]: day })}
          />
        ))}
      </div>
      {fault && (
        <p role="alert" className={dayFault}>
          {fault}
        </p>
      )}
    </>
  );
}
