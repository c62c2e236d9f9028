import type { ReactElement, ReactNode } from 'react';
import type { DraftRow, LineStatus as Status, RowEdit } from '../../../core/contract/orderFiles';
import { fill } from '../../../core/messages';
import { Badge, type Tone } from '../../ui/Badge';
import { row as inRow, small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { mayEditCart } from '../product/QuantityField';
import { statusText, reviewText as text } from './messages';
import { statusCell } from './upload.css';

export type Edit = (edit: RowEdit) => Promise<unknown>;

interface LineStatusProps {
  row: DraftRow;
  edit: Edit;
}

export const TONES: Record<Status, Tone> = {
  ready: 'success',
  adjusted: 'warning',
  noStock: 'error',
  blocked: 'error',
  unknown: 'error',
  unreadable: 'error',
  removed: 'neutral',
};

/** A line's status and its note. Where the line asks something, the likely answers follow. */
export function LineStatus({ row, edit }: LineStatusProps): ReactElement {
  const { status, note } = row;
  const caption = captionOf(row);
  return (
    <div className={statusCell}>
      <Badge tone={caption ? 'warning' : TONES[status]}>{caption ?? statusText[status]}</Badge>
      {note && note !== `${statusText[status]}.` && <span className={small}>{note}</span>}
      {row.isRemembered && !note && <span className={small}>{text.asChosen}</span>}
      {mayEditCart() && <Answers row={row} edit={edit} />}
    </div>
  );
}

function captionOf({
  asks,
  status,
  supplied,
  searchText,
  candidates,
}: DraftRow): string | undefined {
  if (asks === 'quantity') return statusText.asksQuantity;
  if (asks === 'match') return statusText.asksMatch;
  if (searchText && status === 'unknown' && candidates.length > 0) return statusText.asksChoice;
  return status === 'noStock' && supplied > 0 ? statusText.partial : undefined;
}

function Answers({ row, edit }: LineStatusProps): ReactNode {
  const { line, asks, quantityOptions, candidates } = row;
  if (asks === 'match') {
    return (
      <Button
        aria-label={fill(text.answerLine, { answer: text.acceptMatch, line })}
        onClick={() => edit({ id: line, ddsCode: candidates[0]?.id, remember: !!row.searchText })}
      >
        {text.acceptMatch}
      </Button>
    );
  }
  if (asks !== 'quantity' || quantityOptions.length === 0) return null;
  return (
    <div className={inRow}>
      {quantityOptions.map((units) => {
        const answer = fill(text.takeQuantity, { units });
        return (
          <Button
            key={units}
            aria-label={fill(text.answerLine, { answer, line })}
            onClick={() => edit({ id: line, lineQuantity: units })}
          >
            {answer}
          </Button>
        );
      })}
    </div>
  );
}
