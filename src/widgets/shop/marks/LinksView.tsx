import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Plus, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { addLink, listLinks, removeLink, type ProductLink } from '../../../core/contract/finding';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { showToast } from '../../../core/stores/toasts';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { FilterBar, TextFilter } from '../../ui/FilterBar';
import { PagedTable } from '../../ui/PagedTable';
import type { Column } from '../../ui/Table';
import { ProductPicker } from '../detail/ProductPicker';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { mayEditCart } from '../product/QuantityField';
import { marksText as text } from './messages';

/** The pharmacy's own codes, each with the product that it names in order files. */
export function LinksView(): ReactElement {
  useSignals();
  const pageSize = useStore($pageSizes).own;
  const searchText = useSignal('');
  const revision = useSignal(0);
  const isAdding = useSignal(false);

  async function unlink(idClientProduct: string): Promise<void> {
    await told(call(removeLink, { idClientProduct }), text.unlinked, text.unlinkFailed);
    revision.value++;
  }

  const columns: Column<ProductLink>[] = [
    {
      header: productText.product,
      kind: 'title',
      cell: ({ product }) => (
        <ProductLabel product={product} details={[product.lab, product.barcode]} />
      ),
    },
    { header: text.code, cell: (link) => <strong>{link.idClientProduct}</strong> },
    {
      header: text.actions,
      kind: 'action',
      cell: ({ idClientProduct: code }) => (
        <Button
          variant="quiet"
          icon={Trash2}
          label={fill(text.unlink, { code })}
          disabled={!mayEditCart()}
          onClick={() => unlink(code)}
        />
      ),
    },
  ];

  return (
    <>
      <FilterBar>
        <TextFilter placeholder={text.find} onChange={(typed) => (searchText.value = typed)} />
        <Button
          variant="primary"
          icon={Plus}
          disabled={!mayEditCart()}
          onClick={() => (isAdding.value = true)}
        >
          {text.link}
        </Button>
      </FilterBar>
      <PagedTable
        source={listLinks}
        input={{ searchText: searchText.value }}
        paging={(page) => page}
        pageSize={pageSize}
        label={text.links}
        columns={columns}
        rowKey={(link) => link.idClientProduct}
        revision={revision.value}
        empty={text.noLinks}
      />
      {isAdding.value && (
        <LinkDialog
          onClose={() => {
            isAdding.value = false;
            revision.value++;
          }}
        />
      )}
    </>
  );
}

function LinkDialog({ onClose }: { onClose(): void }): ReactElement {
  useSignals();
  const code = useSignal('');
  const lacksCode = useSignal(false);

  async function link({ id }: Product): Promise<void> {
    lacksCode.value = code.value.trim() === '';
    if (lacksCode.value) return;
    const input = { idClientProduct: code.value, idProduct: id.padStart(18, '0') };
    if (await told(call(addLink, input), text.linked, text.linkFailed)) onClose();
  }

  return (
    <Dialog title={text.link} isWide onClose={onClose}>
      <Field
        data-takes-scans
        label={text.code}
        maxLength={40}
        value={code.value}
        error={lacksCode.value && !code.value.trim() ? text.needsCode : undefined}
        onChange={(typed) => (code.value = typed)}
      />
      <ProductPicker onPick={link} />
    </Dialog>
  );
}

async function told(work: Promise<unknown>, success: string, failure: string): Promise<boolean> {
  try {
    await work;
    showToast(success, 'success');
    return true;
  } catch (error) {
    showToast(`${failure} ${toApiError(error).message}`, 'error');
    return false;
  }
}
