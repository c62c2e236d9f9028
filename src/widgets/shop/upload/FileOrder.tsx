import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { FileUp } from 'lucide';
import { useEffect, type ReactElement } from 'react';
import { getDraft, type Draft, type LineStatus } from '../../../core/contract/orderFiles';
import { listen } from '../../../core/events';
import { watchUnansweredDraft } from '../../../core/files/confirmDraft';
import { $draftRevision } from '../../../core/files/draft';
import { fill } from '../../../core/messages';
import { formatInteger, formatKunnr } from '../../../core/rules/format';
import { totalPages } from '../../../core/rules/paging';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { padded, row, small, tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { lazyView } from '../../ui/lazyView';
import { Loaded } from '../../ui/Loaded';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { DraftCheckout } from './DraftCheckout';
import { DraftLines } from './DraftLines';
import { DraftNotices } from './DraftNotices';
import { FileOutcome } from './FileOutcome';
import { TONES } from './LineStatus';
import { reviewText as text, uploadText } from './messages';
import { chip, heading, lines, review } from './upload.css';
import { UploadDialog } from './UploadDialog';
import { useReplacedNotice } from './useReplacedNotice';

const BranchOrders = lazyView(async () => (await import('./branches/BranchOrders')).BranchOrders);

const LEAST_PAGE_SIZE = 25;

interface FileOrderProps {
  /** Leads to the order's detail, where there is one to go to. */
  onOpenOrder?(orderNumber: string): void;
}

interface View {
  status?: LineStatus;
  page: number;
}

/** The user's draft to review; once it is ordered, its faltas. */
export function FileOrder({ onOpenOrder }: FileOrderProps): ReactElement {
  useSignals();
  const PageSize = Math.max(useStore($pageSizes).cart, LEAST_PAGE_SIZE);
  const view = useSignal<View>({ page: 1 });
  const isUploading = useSignal(false);
  const { status, page } = view.value;
  const branch = useSignal<string | undefined>(undefined);
  const results = useCall(getDraft, {
    status,
    byBranch: true,
    branch: branch.value,
    pageSetting: { PageIndex: page, PageSize },
  });
  const { reload, data } = results;
  const draftId = data?.draft?.draftId;
  const branches = data?.branches;
  const fileId = branches ? (branches.draftId ?? undefined) : draftId;
  const shown = branches?.orders.find(({ kunnr, orderNumber }) =>
    orderNumber ? orderNumber === data?.orderNumber : kunnr === data?.draft?.kunnr,
  );
  const lastPage = data ? totalPages(data.totalRows, PageSize) : page;
  useEffect(() => $draftRevision.listen(reload), [reload]);
  // Another tab may have changed the draft, or replaced it.
  useEffect(
    () => listen(document, 'visibilitychange', () => document.hidden || reload()),
    [reload],
  );
  useEffect(watchUnansweredDraft, []);
  useReplacedNotice(fileId);
  // Stay on a branch once it is confirmed, to show its result. Another file starts at its first.
  useEffect(() => void (fileId && (branch.value = undefined)), [branch, fileId]);
  useEffect(() => void (branch.value ??= shown?.kunnr), [branch, shown?.kunnr, fileId]);
  useEffect(() => void (view.value = { page: 1 }), [view, draftId]);
  useEffect(() => {
    if (page > lastPage) view.value = { status, page: lastPage };
  });
  const show = (next?: LineStatus): unknown => (view.value = { status: next, page: 1 });
  const startUpload = (): unknown => (isUploading.value = true);
  const endUpload = (): unknown => (isUploading.value = false);

  return (
    <>
      {branches && (
        <BranchOrders
          branches={branches}
          shown={shown}
          onShow={(kunnr) => (branch.value = kunnr)}
        />
      )}
      <Loaded from={results}>
        {({ draft, rowList, totalRows, orderNumber }) => {
          if (orderNumber)
            return (
              <FileOutcome
                key={orderNumber}
                orderNumber={orderNumber}
                pharmacyName={shown?.name}
                onAnother={startUpload}
                onOpenOrder={onOpenOrder}
              />
            );
          if (!draft) return !branches?.totalUnplaced && <NoDraft onUpload={startUpload} />;
          return (
            <div key={draft.draftId} className={review}>
              <Heading draft={draft} isPart={!!branches} />
              <DraftCheckout draft={draft} isPart={!!branches} />
              <div className={lines}>
                <DraftNotices draft={draft} shown={status} onShow={show} />
                <StatusFilter draft={draft} chosen={status} onChoose={show} />
                <DraftLines
                  draftId={draft.draftId}
                  rows={rowList}
                  busy={results.loading}
                  reload={reload}
                />
                <Pager
                  page={page}
                  pageSize={PageSize}
                  totalRows={totalRows}
                  onPage={(next) => (view.value = { status, page: next })}
                />
              </div>
            </div>
          );
        }}
      </Loaded>
      {isUploading.value && <UploadDialog isOverReview onReview={endUpload} onClose={endUpload} />}
    </>
  );
}

function NoDraft({ onUpload }: { onUpload(): void }): ReactElement {
  return (
    <Empty icon={FileUp}>
      <p>{text.none}</p>
      <Button variant="primary" onClick={onUpload}>
        {uploadText.open}
      </Button>
    </Empty>
  );
}

function Heading({
  draft: { fileName, pharmacyName, kunnr, format },
  isPart,
}: {
  draft: Draft;
  isPart: boolean;
}): ReactElement {
  return (
    <div className={`${padded} ${heading}`} tabIndex={-1} data-autofocus>
      <h2>{isPart ? pharmacyName : fileName}</h2>
      <p className={small}>
        {fill(isPart ? text.aboutBranch : text.about, {
          pharmacyName,
          kunnr: formatKunnr(kunnr),
          format: format === 'list' ? text.typedList : format.toUpperCase(),
        })}
      </p>
    </div>
  );
}

interface StatusFilterProps {
  draft: Draft;
  chosen?: LineStatus;
  onChoose(status?: LineStatus): void;
}

/** The counts add up to the file's lines. */
function StatusFilter({ draft, chosen, onChoose }: StatusFilterProps): ReactElement {
  const present = draft.counts.filter(({ status, count }) => count > 0 || status === chosen);
  return (
    <div role="group" aria-label={text.filter} className={`${padded} ${row}`}>
      {[{ status: undefined, count: draft.totalLines }, ...present].map(({ status, count }) => (
        <button
          key={status ?? 'all'}
          type="button"
          className={chip}
          aria-pressed={status === chosen}
          onClick={() => onChoose(status)}
        >
          {text[status ?? 'all']}{' '}
          <strong className={status && tones[TONES[status]]}>{formatInteger(count)}</strong>
        </button>
      ))}
    </div>
  );
}
