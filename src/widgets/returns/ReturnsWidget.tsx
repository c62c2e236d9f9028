import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { SEE_RETURNS } from '../../core/contract/returns';
import { AccountLine, ReadOnlyNote } from '../ui/AccountLine';
import { padded, panel, spread } from '../ui/base.css';
import { SignedIn } from '../ui/SignedIn';
import { text } from './messages';
import { TABS, type ReturnsPlace, type ReturnsTab } from './place';
import { ReturnsDropdown } from './ReturnsDropdown';
import { ReturnsView } from './ReturnsView';

export interface ReturnsProps {
  tab?: ReturnsTab;
}

export function ReturnsWidget({ tab }: ReturnsProps): ReactElement {
  const first = TABS.find((known) => known === tab) ?? 'historic';
  return (
    <div part="panel" className={panel}>
      <SignedIn needs={SEE_RETURNS} prompt={text.signIn}>
        <ReadOnlyNote />
        <Returns key={first} first={first} />
      </SignedIn>
      <AccountLine />
    </div>
  );
}

function Returns({ first }: { first: ReturnsTab }): ReactElement {
  useSignals();
  const place = useSignal<ReturnsPlace>({ view: 'tab', tab: first });
  const go = (next: ReturnsPlace): void => void (place.value = next);
  return (
    <>
      <div className={`${spread} ${padded}`}>
        <h2>{text.title}</h2>
        <ReturnsDropdown tab={place.value.tab} go={go} />
      </div>
      <ReturnsView place={place.value} go={go} />
    </>
  );
}
