import type { ReactElement, ReactNode } from 'react';
import { panel, stack } from '../../ui/base.css';
import { lead as leadStyle } from '../kit/kit.css';
import { useTabTitle } from '../kit/Page';
import { card, centered } from '../shell/shell.css';

/** A screen that comes before the console itself. */
export function CenteredCard({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children: ReactNode;
}): ReactElement {
  useTabTitle(title);
  return (
    <div className={centered}>
      <div className={`${panel} ${stack} ${card}`}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={leadStyle}>{lead}</p>}
        </div>
        {children}
      </div>
    </div>
  );
}
