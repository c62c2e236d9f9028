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
  return (
    <fieldset className={readingsStyle}>
      <legend>
        <strong role="alert">{text.ambiguous}</strong>
      </legend>
      {readings.map(({ layouts: [layout], caption, sample, totalLines, totalUnits }) => (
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
            </span>
            {sample.map(({ line, text: words, quantity }) => (
              <span key={line} className={sampleLine}>
                <span>{words}</span>
                <strong>
                  {quantity === null ? text.unread : fill(text.units, { units: quantity })}
                </strong>
              </span>
            ))}
          </span>
        </label>
      ))}
      <p className={small}>{text.remembered}</p>
    </fieldset>
  );
}
