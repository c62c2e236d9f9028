import { Undo2 } from 'lucide';
import type { ReactElement } from 'react';
import { fill } from '../../../core/messages';
import { unitsLeft, type TallyLine } from '../../../core/rules/tally';
import { padded, panel, small, spread, stack, tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { CameraButton } from '../../ui/scanner/CameraButton';
import { receivingText as text } from './messages';
import { countInWords, Flags, joined, lotInWords, mayCount } from './parts';
import { bar, lastScan, total, undoButton } from './receiving.css';
import type { Counting } from './useCounting';

/** How far the count is, and what the last scan did. */
export function Progress({ counting }: { counting: Counting }): ReactElement {
  const { lines, isOpen } = counting;
  const sum = (of: (line: TallyLine) => number): number =>
    lines.reduce((units, line) => units + of(line), 0);
  const expected = sum((line) => line.expected);
  const left = sum(unitsLeft);
  const counted = expected - left;
  const extra = sum((line) => line.counted) - counted;
  const leftInWords = [text.complete, text.oneLeft][left] ?? fill(text.left, { units: left });
  const figures = (
    <p>
      <strong className={total}>{fill(text.progress, { counted, expected })}</strong>{' '}
      <span className={tones.neutral}>
        {joined(leftInWords, extra > 0 && fill(text.extra, { units: extra }))}
      </span>
    </p>
  );
  return (
    <div className={`${panel} ${padded} ${stack}`}>
      <div className={spread}>
        {figures}
        {isOpen && (
          <CameraButton onScan={counting.scan}>
            <LastScan counting={counting} />
            {figures}
          </CameraButton>
        )}
      </div>
      <progress className={bar} aria-label={text.progressLabel} value={counted} max={expected} />
      {isOpen && <LastScan counting={counting} />}
      {!mayCount() && <p className={small}>{text.onlyLooks}</p>}
    </div>
  );
}

function LastScan({ counting: { last, notice, undo } }: { counting: Counting }): ReactElement {
  return (
    <div className={lastScan}>
      <p role="status">
        {last ? (
          <>
            <strong>{last.line.productName}</strong>{' '}
            <span className={small}>
              {joined(
                last.line.expected > 0 && countInWords(last.line),
                lotInWords(last.count.entry.lot, last.count.entry.expiry),
              )}
            </span>
            <Flags flags={last.count.flags} />
          </>
        ) : (
          <span className={notice?.isFault ? tones.error : tones.neutral}>
            {notice?.message ?? text.hint}
          </span>
        )}
      </p>
      {last && (
        <Button variant="quiet" icon={Undo2} className={undoButton} onClick={() => undo(last)}>
          {text.undo}
        </Button>
      )}
    </div>
  );
}
