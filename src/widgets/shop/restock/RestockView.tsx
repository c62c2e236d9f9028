import { CalendarClock, PackageCheck } from 'lucide';
import type { ReactElement } from 'react';
import { getSuggestions, type Suggestions } from '../../../core/contract/restock';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/Table';
import { scrolling } from '../cart/cart.css';
import { AddBar } from './AddBar';
import { restockText as text } from './messages';
import { list } from './restock.css';
import { restockColumns } from './restockColumns';
import { SilencedBar, useSilencing } from './silencing';
import { useCallWithCart } from './useCallWithCart';
import { useTypedUnits } from './useTypedUnits';

interface RestockViewProps {
  isPage?: boolean;
  /** The lines are in the cart. */
  onSent(): void;
}

/** What the pharmacy is likely to need. Its quantities reach the cart only when they are added. */
export function RestockView(props: RestockViewProps): ReactElement {
  const suggestions = useCallWithCart(getSuggestions);
  return (
    <Loaded from={suggestions}>
      {(data) => <Suggested {...props} data={data} reload={suggestions.reload} />}
    </Loaded>
  );
}

type SuggestedProps = RestockViewProps & { data: Suggestions; reload(): Promise<void> };

function Suggested({ isPage, onSent, data, reload }: SuggestedProps): ReactElement {
  const { lines, type } = useTypedUnits(data.rowList);
  const silencing = useSilencing(reload);
  return (
    <div>
      {lines.length === 0 ? (
        <Empty icon={data.hasHistory ? PackageCheck : CalendarClock}>
          {data.hasHistory ? text.nothingDue : text.noHistory}
        </Empty>
      ) : (
        // There are no pages, as one button adds every line.
        <div className={`${list} ${isPage ? '' : scrolling}`}>
          <Table
            label={text.title}
            columns={restockColumns(type, silencing.silence)}
            rows={lines}
            rowKey={({ product }) => product.id}
          />
        </div>
      )}
      <AddBar suggestions={data} lines={lines} onSent={onSent} onFailure={reload}>
        <SilencedBar count={data.silenced} silencing={silencing} />
      </AddBar>
    </div>
  );
}
