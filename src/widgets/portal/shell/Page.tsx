import { ArrowLeft } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { row, spread } from '../../ui/base.css';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { back as backStyle, lead as leadStyle, page, pageHeading } from './Page.css';
import { useTitle } from './useTitle';

interface PageProps {
  title: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  /** The link to the page above this one. */
  back?: { to: string; label: string };
  /** Buttons beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A screen of the portal: its heading, the browser tab's title, and its panels one under another. */
export function Page({ title, lead, back, actions, children }: PageProps): ReactElement {
  useTitle(title);
  return (
    <div className={page}>
      <div className={`${spread} ${pageHeading}`}>
        <div>
          {back && (
            <Link to={back.to} className={backStyle}>
              <Icon shape={ArrowLeft} size={14} />
              {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {lead && <p className={leadStyle}>{lead}</p>}
        </div>
        {actions && <div className={row}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}
