import type { ReactElement } from 'react';
import { FileOrder } from '../../shop/upload/FileOrder';
import { reviewText } from '../../shop/upload/messages';
import { panel } from '../../ui/base.css';
import { Page } from '../shell/Page';

export function OrderUploadPage(): ReactElement {
  return (
    <Page title={reviewText.title}>
      <div className={panel}>
        <FileOrder />
      </div>
    </Page>
  );
}
