import type { ReactElement, ReactNode } from 'react';
import { panel, stack } from '../../ui/base.css';
import { Link } from '../../ui/Link';
import { useTitle } from '../shell/useTitle';
import { backLink, card, lead as leadStyle } from './signIn.css';
import { passwordText } from './messages';

interface CardProps {
  title: string;
  lead?: string;
  /** The sign-in screen needs no link to itself. */
  isSignIn?: boolean;
  children?: ReactNode;
}

/** A screen that needs no session. */
export function Card({ title, lead, isSignIn, children }: CardProps): ReactElement {
  useTitle(title);
  return (
    <div className={`${panel} ${stack} ${card}`}>
      <div>
        <h1>{title}</h1>
        {lead && <p className={leadStyle}>{lead}</p>}
      </div>
      {children}
      {!isSignIn && (
        <Link to="/login" className={backLink}>
          {passwordText.backToSignIn}
        </Link>
      )}
    </div>
  );
}
