import type { ReactElement, ReactNode } from 'react';
import { panel, small, spread } from '../../ui/base.css';
import { section, sectionBody, sectionHeading } from './Section.css';

interface SectionProps {
  title: string;
  lead?: string;
  /** A link or a button beside the title. */
  action?: ReactNode;
  /** For a table or a list that runs from edge to edge. */
  isFlush?: boolean;
  children: ReactNode;
}

/** One titled panel of a page. */
export function Section({ title, lead, action, isFlush, children }: SectionProps): ReactElement {
  return (
    <section className={`${panel} ${section}`}>
      <div className={`${spread} ${sectionHeading}`}>
        <div>
          <h2>{title}</h2>
          {lead && <p className={small}>{lead}</p>}
        </div>
        {action}
      </div>
      <div className={isFlush ? undefined : sectionBody}>{children}</div>
    </section>
  );
}
