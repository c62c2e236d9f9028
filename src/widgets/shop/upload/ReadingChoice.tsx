import type { ReactElement } from 'react';
import type { FileReading } from '../../../core/contract/orderFiles';
import { fill } from '../../../core/messages';
import { small } from '../../ui/base.css';
import { uploadText as text } from './messages';
import { reading, readings as readingsStyle, sampleLine } from './upload.css';

interface ReadingChoiceProps {
  readings: readonly FileReading[];
  chosen?: string;
  onChoose(layout?: string): void;
}

/** None starts chosen: a quantity is never guessed. */
export function ReadingChoice({ readings, chosen, onChoose }: ReadingChoiceProps): ReactElement {
  const hasProgram = readings.some(({ layouts }) => layouts.some((name) => !/:|^LIST$/.test(name)));
  return (
    <fieldset className={readingsStyle}>
      <legend>
        <strong role="alert">{readings.length > 1 ? text.ambiguous : text.guessed}</strong>
      </legend>
      {readings.map(
        ({ layouts: [layout], caption, sample, totalLines, totalUnits, totalUnread }) => (
          <label key={layout} className={reading}>
            <input
              type="radio"
              name="reading"
              checked={layout === chosen}
              onChange={() => onChoose(layout)}
            />
            <span>
              <strong>{caption}</strong>
              <span className={`${sampleLine} ${small}`}>
                {fill(text.readingTotals, { totalLines, totalUnits })}
                {totalUnread > 0 && ` · ${fill(text.toComplete, { count: totalUnread })}`}
              </span>
              {sample.map((one) => (
                <span key={one.line} className={sampleLine}>
                  <span>{one.text}</span>
                  <strong>{quantityOf(one)}</strong>
                </span>
              ))}
            </span>
          </label>
        ),
      )}
      {hasProgram && <p className={small}>{text.remembered}</p>}
    </fieldset>
  );
}

function quantityOf({ quantity, isSkipped }: FileReading['sample'][number]): string {
  if (quantity !== null) return fill(text.units, { units: quantity });
  return isSkipped ? text.notOrdered : text.unread;
}
