import type { ComponentType, ReactElement, ReactNode } from 'react';
import { getAlternatives, type Alternative } from '../../../core/contract/finding';
import type { Product } from '../../../core/contract/product';
import { small } from '../../ui/base.css';
import { moneyColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import { Table, type Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { productText } from '../product/messages';
import { flush } from './detail.css';
import { detailText as text } from './messages';

export interface AlternativesProps {
  to: Product;
  /** `ProductLabel`. It is passed in because it opens the dialog that shows this list. */
  Label: ComponentType<{ product: Product }>;
  /** The last column, with which the buyer takes one. Nothing is ever swapped for them. */
  action: { header: string; cell(product: Product): ReactNode };
}

export function Alternatives({ to, Label, action }: AlternativesProps): ReactElement {
  const alternatives = useCall(getAlternatives, { matnr: to.id });
  const columns: Column<Alternative>[] = [
    {
      header: productText.product,
      kind: 'title',
      cell: ({ product }) => <Label product={product} />,
    },
    moneyColumn(text.unitPrice, ({ unitPrice }) => unitPrice),
    moneyColumn(text.price, ({ product }) => product.discountPrice),
    { header: action.header, kind: 'action', cell: ({ product }) => action.cell(product) },
  ];
  return (
    <>
      <div>
        <h3>{text.alternatives}</h3>
        <p className={small}>{to.retirement ?? text.alternativesHint}</p>
      </div>
      <Loaded from={alternatives}>
        {({ rowList }) =>
          rowList.length === 0 ? (
            <p>{text.noAlternatives}</p>
          ) : (
            <div className={flush}>
              <Table
                label={text.alternatives}
                columns={columns}
                rows={rowList}
                rowKey={({ product }) => product.id}
              />
            </div>
          )
        }
      </Loaded>
    </>
  );
}
