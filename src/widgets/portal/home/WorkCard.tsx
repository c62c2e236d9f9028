import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../../ui/Badge';
import { panel, small, spinner, tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Link } from '../../ui/Link';
import { uiText } from '../../ui/messages';
import type { Called } from '../../ui/useCall';
import { card, cardHeading, cardRow, cardRows, headline, waiting } from './work.css';

/** What a card says of its data. */
export interface CardContents {
  headline: string;
  /** `neutral` for when there is nothing to do. */
  tone?: Tone;
  /** Only the tall cards (`DAY_CARDS`) have room for them. */
  rows?: CardRow[];
}

export interface CardRow {
  to: string;
  label: string;
  detail?: ReactNode;
}

interface WorkCardProps<Data> {
  title: string;
  /** Leads to the page where the user acts on it. */
  link?: { to: string; label: string };
  /** Takes the link's place. */
  badge?: ReactNode;
  from: Called<Data>;
  children(data: Data): CardContents;
}

/** Its size is the same while it loads, if it fails and whatever it holds, so that the page never jumps. */
export function WorkCard<Data>(props: WorkCardProps<Data>): ReactElement {
  const { title, link, badge, from, children } = props;
  return (
    <section aria-label={title} className={`${panel} ${card}`}>
      <div className={cardHeading}>
        <h2>{title}</h2>
        {link ? <Link to={link.to}>{link.label}</Link> : badge}
      </div>
      {from.data === undefined ? <NotLoaded from={from} /> : <Contents {...children(from.data)} />}
    </section>
  );
}

function Contents({ headline: said, tone, rows = [] }: CardContents): ReactElement {
  return (
    <>
      <p className={`${headline} ${tone ? tones[tone] : ''}`}>{said}</p>
      {rows.length > 0 && (
        <ul className={cardRows}>
          {rows.map(({ to, label, detail }) => (
            <li key={to + label}>
              <Link to={to} className={cardRow} title={label}>
                <span>{label}</span> <span className={small}>{detail}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function NotLoaded({ from: { error, reload } }: { from: Called<unknown> }): ReactElement {
  if (!error) {
    return (
      <div role="status" aria-label={uiText.loading} className={waiting}>
        <span className={spinner} />
      </div>
    );
  }
  return (
    <div className={`${waiting} ${small}`}>
      <p role="alert">{error.message}</p>
      <Button variant="quiet" onClick={reload}>
        {uiText.retry}
      </Button>
    </div>
  );
}
