import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { Dialog } from '../../ui/Dialog';
import { flush } from '../detail/detail.css';
import { FileOrder } from './FileOrder';
import { reviewText } from './messages';
import { UploadDialog } from './UploadDialog';

interface UploadFlowProps {
  /** Shows the review elsewhere. Without it, the review follows in a dialog. */
  onReview?(): void;
  onClose(): void;
}

export function UploadFlow({ onReview, onClose }: UploadFlowProps): ReactElement {
  useSignals();
  const isReviewing = useSignal(false);

  function review(): void {
    if (!onReview) return void (isReviewing.value = true);
    onClose();
    onReview();
  }

  if (!isReviewing.value) return <UploadDialog onReview={review} onClose={onClose} />;
  return (
    <Dialog title={reviewText.title} isWide onClose={onClose}>
      <div className={flush}>
        <FileOrder />
      </div>
    </Dialog>
  );
}
