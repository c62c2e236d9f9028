import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type DragEvent, type ReactElement, type ReactNode } from 'react';
import { $kunnr } from '../../../core/auth/session';
import {
  getClientsWithCredit,
  getDraft,
  getUploadConfig,
  NO_DRAFT,
} from '../../../core/contract/orderFiles';
import { watchUnansweredDraft } from '../../../core/files/confirmDraft';
import { $draftRevision } from '../../../core/files/draft';
import { fileText } from '../../../core/files/messages';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { MAX_NAMED_LINES } from '../../../core/rules/orderFile';
import { $userSettings } from '../../../core/stores/userSettings';
import { Alert } from '../../ui/Alert';
import { small, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { control } from '../../ui/control.css';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { uiText } from '../../ui/messages';
import { Failure } from '../../ui/states';
import { Tabs } from '../../ui/Tabs';
import { useCall } from '../../ui/useCall';
import { DropZone } from './DropZone';
import { LastFile } from './LastFile';
import { uploadText as text } from './messages';
import { ReadingChoice } from './ReadingChoice';
import { pasted, progress as progressStyle, sources } from './upload.css';
import { useUpload } from './useUpload';

interface UploadDialogProps {
  /** There is a draft to look at: the new one, or the one that was waiting. */
  onReview(): void;
  onClose(): void;
  /** The last file's outcome is already on screen, behind it. */
  isOverReview?: boolean;
}

export function UploadDialog({ onReview, onClose, isOverReview }: UploadDialogProps): ReactElement {
  useSignals();
  const config = useCall(getUploadConfig, {});
  const { creditValid, hasSubsidiariesWithCredit, overdueNotice } =
    config.data?.creditInformation ?? {};
  const upload = useUpload(config.data?.fileExtension);
  const last = useCall(getDraft, { byBranch: true, pageSetting: { PageIndex: 1, PageSize: 1 } });
  const waiting = last.data?.branches?.draftId ? last.data.branches : last.data?.draft;
  const seenDraft = waiting?.draftId ?? NO_DRAFT;
  useEffect(() => $draftRevision.listen(last.reload), [last.reload]);
  useEffect(watchUnansweredDraft, []);
  const source = useSignal<'file' | 'paste'>('file');
  const list = useSignal('');
  const isOver = useSignal(false);
  const chosenKunnr = useSignal<string | undefined>(undefined);
  const kunnr = chosenKunnr.value ?? (creditValid ? $kunnr.get() : undefined);
  const isBusy = upload.progress !== undefined;
  const typed = list.value.trim() ? new File([list.value], `${text.pastedName}.txt`) : undefined;
  const file = source.value === 'file' ? upload.file : typed;

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    isOver.value = event.type === 'dragover';
    if (event.type !== 'drop') return;
    source.value = 'file';
    upload.choose(event.dataTransfer.files[0]);
  }

  const actions = (
    <>
      <Button disabled={isBusy} onClick={onClose}>
        {uiText.cancel}
      </Button>
      <Button
        variant="primary"
        busy={isBusy}
        disabled={
          !file || !kunnr || (last.loading && !last.data) || (!!upload.readings && !upload.layout)
        }
        onClick={async () =>
          file && kunnr && (await upload.send(file, { kunnr, seenDraft })) && onReview()
        }
      >
        {text.submit}
      </Button>
    </>
  );

  return (
    // A file dropped beside the zone would otherwise replace the page.
    <div style={{ display: 'contents' }} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <Dialog title={text.title} locked={isBusy} actions={actions} onClose={onClose}>
        {config.error && <Failure message={config.error.message} onRetry={config.reload} />}
        {creditValid === false && !kunnr && (
          <Alert severity="error">{overdueNotice ?? fileText.noCredit}</Alert>
        )}
        {hasSubsidiariesWithCredit && (
          <PharmacyChoice
            kunnr={kunnr}
            onChoose={(value) => (chosenKunnr.value = value || undefined)}
          />
        )}
        <div className={sources}>
          <Tabs
            label={text.source}
            items={[
              ['file', text.file],
              ['paste', text.paste],
            ]}
            selected={source.value}
            onSelect={(key) => {
              source.value = key;
              upload.choose();
            }}
          />
        </div>
        <div role="tabpanel" className={stack}>
          {source.value === 'file' ? (
            <DropZone file={upload.file} isOver={isOver.value} onFile={upload.choose} />
          ) : (
            <PasteBox
              value={list.value}
              onChange={(value) => {
                list.value = value;
                upload.choose();
              }}
            />
          )}
          {source.value === 'file' ? (
            <Hints extensions={config.data?.fileExtension} />
          ) : (
            <p className={small}>{fill(text.pasteLimit, { count: MAX_NAMED_LINES })}</p>
          )}
        </div>
        {upload.fault && <Alert severity="error">{upload.fault}</Alert>}
        {upload.readings && (
          <ReadingChoice
            readings={upload.readings}
            chosen={upload.layout}
            onChoose={upload.chooseLayout}
          />
        )}
        <Progress share={upload.progress} />
        <LastFile
          draft={waiting}
          orderNumber={isOverReview ? null : last.data?.orderNumber}
          disabled={isBusy}
          onOpen={onReview}
        />
      </Dialog>
    </div>
  );
}

function PharmacyChoice({
  kunnr = '',
  onChoose,
}: {
  kunnr?: string;
  onChoose(kunnr: string): void;
}): ReactElement {
  const { data, error } = useCall(getClientsWithCredit, {});
  const options = (data?.rowList ?? []).map(
    (one) => [one.kunnr, `${formatKunnr(one.kunnr)} · ${one.name}`] as const,
  );
  return (
    <Field
      label={text.pharmacy}
      value={kunnr}
      options={kunnr ? options : [['', text.choosePharmacy], ...options]}
      error={error?.message}
      onChange={onChoose}
    />
  );
}

function PasteBox({
  value,
  onChange,
}: {
  value: string;
  onChange(value: string): void;
}): ReactElement {
  return (
    <label className={stack} style={{ gap: 4 }}>
      {text.pasteLabel}
      <textarea
        className={`${control} ${pasted}`}
        spellCheck={false}
        placeholder={'3 ibuprofeno 400 x 30\namoxidal 500 - 2 cajas\n7795345009582 2'}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function Hints({ extensions = '' }: { extensions?: string }): ReactElement {
  const path = useStore($userSettings).data?.rutaNombreArchivoSubido;
  return (
    <p className={small} style={{ overflowWrap: 'anywhere' }}>
      {fill(text.formats, { formats: extensions.toUpperCase().replaceAll(';', ', ') })}{' '}
      {path && fill(text.usualPlace, { path })}
    </p>
  );
}

function Progress({ share }: { share?: number }): ReactNode {
  if (share === undefined) return null;
  return (
    <label className={small}>
      {share < 1 ? text.sending : text.reading}
      {share < 1 ? (
        <progress key="sending" className={progressStyle} value={share} />
      ) : (
        <progress className={progressStyle} />
      )}
    </label>
  );
}
