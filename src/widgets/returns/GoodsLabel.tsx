import type { ReactElement } from 'react';
import type { Goods } from '../../core/contract/returns';
import { small } from '../ui/base.css';
import { refused } from './returns.css';

interface GoodsLabelProps {
  goods: Pick<Goods, 'productDescription'> & Partial<Pick<Goods, 'refusal'>>;
  notes: readonly (string | null | false)[];
}

export function GoodsLabel({ goods, notes }: GoodsLabelProps): ReactElement {
  return (
    <div>
      <strong>{goods.productDescription}</strong>
      <p className={small}>{notes.filter(Boolean).join(' · ')}</p>
      {goods.refusal && <p className={refused}>{goods.refusal}</p>}
    </div>
  );
}
