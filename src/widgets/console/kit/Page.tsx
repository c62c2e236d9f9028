import { useEffect, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { padded, panel, row, small, spread } from '../../ui/base.css';
import { Figures } from '../../ui/Figures';
import { useNavigation } from '../../ui/useNavigation';
import { box, heading, lead as leadStyle, page, toolbar } from './kit.css';

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Names the browser's tab, unless the console is embedded in another page. */
export function useTabTitle(title: string): void {
  const { routing } = useNavigation();
  useEffect(() => {
    if (routing === 'history') document.title = `${title} · Consola`;
  }, [routing, title]);
}

export function Page({ title, lead, actions, children }: PageProps): ReactElement {
  useTabTitle(title);
  return (
    <div className={page}>
      <div className={spread}>
        <div className={heading}>
          <h1>{title}</h1>
          {lead && <p className={leadStyle}>{lead}</p>}
        </div>
        {actions && <div className={row}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** One box of a page. What it holds runs to its edges. */
export function Panel({ title, lead, actions, children }: Partial<PageProps>): ReactElement {
  return (
    <section className={`${panel} ${box}`}>
      {(title || lead || actions) && (
        <div className={`${spread} ${padded}`}>
          <div className={heading}>
            {title && <h2>{title}</h2>}
            {lead && <p className={small}>{lead}</p>}
          </div>
          {actions && <div className={row}>{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

export function FactsPanel({ items, isLarge }: ComponentProps<typeof Figures>): ReactElement {
  return (
    <Panel>
      <div className={padded}>
        <Figures items={items} isLarge={isLarge} />
      </div>
    </Panel>
  );
}

/** The line above a list: its description, and its buttons. */
export function Toolbar({ lead, children }: Pick<PageProps, 'lead' | 'children'>): ReactElement {
  return (
    <div className={`${spread} ${padded} ${toolbar}`}>
      {lead && <p className={small}>{lead}</p>}
      {children}
    </div>
  );
}
