import type { ReactElement } from 'react';
import { RestockView } from '../restock/RestockView';
import { MissingTab } from './MissingTab';

interface ExtraTabProps {
  tab: 'missing' | 'suggested';
  isPage?: boolean;
  /** Its lines are in the cart. */
  onSent(): void;
}

/** The tabs that list what is not in the cart yet. They load together, as each lazy view adds to every page. */
export function ExtraTab({ tab, ...props }: ExtraTabProps): ReactElement {
  return tab === 'missing' ? <MissingTab {...props} /> : <RestockView {...props} />;
}
