import type { ReactElement } from 'react';
import { listOffers } from '../../../core/contract/offers';
import { offerText as text } from '../../shop/offers/messages';
import { OfferCards } from '../../shop/offers/OfferCards';
import { padded, panel, spread } from '../../ui/base.css';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { useCall } from '../../ui/useCall';

const SHOWN = 4;

export function HomeOffers(): ReactElement {
  const offers = useCall(listOffers, { top: SHOWN });
  return (
    <section className={panel}>
      <div className={`${padded} ${spread}`} style={{ paddingBottom: 0 }}>
        <h2>{text.title}</h2>
        <Link to="/highlightedoffers">{text.seeAll}</Link>
      </div>
      <Loaded from={offers}>{({ rowList }) => <OfferCards offers={rowList} />}</Loaded>
    </section>
  );
}
