import { ChevronLeft, ChevronRight } from 'lucide';
import type { ReactNode } from 'react';
import { fill } from '../../core/messages';
import { formatInteger } from '../../core/rules/format';
import { totalPages } from '../../core/rules/paging';
import { small } from './base.css';
import { Button } from './Button';
import { uiText } from './messages';
import { pager } from './Pager.css';

interface PagerProps {
  /** From 1. */
  page: number;
  pageSize: number;
  totalRows: number;
  onPage(page: number): void;
}

export function Pager({ page, pageSize, totalRows, onPage }: PagerProps): ReactNode {
  const last = totalPages(totalRows, pageSize);
  if (last === 1 && page === 1) return null;
  const range = fill(uiText.range, {
    from: formatInteger((page - 1) * pageSize + 1),
    to: formatInteger(Math.min(page * pageSize, totalRows)),
    total: formatInteger(totalRows),
  });
  return (
    <div part="pager" className={pager}>
      <span className={small} aria-live="polite">
        {range}
      </span>
      <Button
        icon={ChevronLeft}
        label={uiText.previous}
        disabled={page <= 1}
        onClick={() => onPage(page - 1)}
      />
      <Button
        icon={ChevronRight}
        label={uiText.next}
        disabled={page >= last}
        onClick={() => onPage(page + 1)}
      />
    </div>
  );
}
