import { useState, type ReactElement, type ReactNode } from 'react';
import type { FileBranches, UnplacedLines as Group } from '../../../../core/contract/fileBranches';
import { assignLines, dropDraft } from '../../../../core/files/draft';
import { fill } from '../../../../core/messages';
import { formatKunnr } from '../../../../core/rules/format';
import { reportError } from '../../../../core/stores/toasts';
import { Alert } from '../../../ui/Alert';
import { padded, row, small, stack, tones } from '../../../ui/base.css';
import { Button } from '../../../ui/Button';
import { control } from '../../../ui/control.css';
import { mayEditCart } from '../../product/QuantityField';
import { branchChoice, unplacedList, unplacedText } from './branches.css';
import { branchText as text } from './messages';

interface UnplacedLinesProps {
  branches: FileBranches;
  /** No branch waits to be confirmed, so no review offers to discard the file. */
  isNoneWaiting: boolean;
}

/** The lines with a blank, ambiguous or foreign branch, each with the choice that fixes it. */
export function UnplacedLines({ branches, isNoneWaiting }: UnplacedLinesProps): ReactNode {
  const { draftId, unplaced, totalUnplaced, choices } = branches;
  if (!draftId || totalUnplaced === 0) return null;
  const discard = isNoneWaiting && (
    <Button onClick={() => dropDraft(draftId).catch(reportError)}>{text.discardRest}</Button>
  );
  return (
    <div className={`${padded} ${stack}`}>
      <Alert severity="warning" action={discard}>
        {fill(text.unplaced, { count: totalUnplaced })}
      </Alert>
      <ul className={unplacedList} aria-label={text.unplacedLines}>
        {unplaced.map((group) => (
          <li key={`${draftId} ${group.lines[0]}`} className={row}>
            <Cause group={group} />
            {choices.length > 0 && mayEditCart() && (
              <Choice draftId={draftId} lines={group.lines} choices={choices} />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Cause({ group: { lines, note, sample, isRefused } }: { group: Group }): ReactElement {
  const place = fill(lines.length > 1 ? text.severalLines : text.line, {
    line: lines[0] ?? 0,
    count: lines.length,
  });
  return (
    <div className={unplacedText}>
      <strong className={isRefused ? tones.error : undefined}>{note}</strong>
      <div className={small}>
        {place}: {sample.join('; ')}
        {lines.length > sample.length && '…'}
      </div>
    </div>
  );
}

interface ChoiceProps extends Pick<FileBranches, 'choices'> {
  draftId: string;
  lines: number[];
}

/** It takes a button, as an arrow key on the list would otherwise assign the lines. */
function Choice({ draftId, lines, choices }: ChoiceProps): ReactElement {
  const [kunnr, setKunnr] = useState('');
  const line = lines[0] ?? 0;
  return (
    <div className={row}>
      <div className={branchChoice}>
        <select
          className={control}
          aria-label={fill(text.branchOf, { line })}
          value={kunnr}
          onChange={(event) => setKunnr(event.currentTarget.value)}
        >
          <option value="">{text.choose}</option>
          {choices.map((one) => (
            <option key={one.kunnr} value={one.kunnr}>
              {one.name} · {formatKunnr(one.kunnr)}
            </option>
          ))}
        </select>
      </div>
      <Button
        aria-label={fill(text.assignLine, { line })}
        disabled={!choices.some((one) => one.kunnr === kunnr)}
        onClick={() => assignLines({ draftId, lines, kunnr }).catch(reportError)}
      >
        {text.assign}
      </Button>
    </div>
  );
}
