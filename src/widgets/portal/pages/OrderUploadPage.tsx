import type { ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import { FileOrder } from '../../shop/upload/FileOrder';
import { reviewText } from '../../shop/upload/messages';
import { panel } from '../../ui/base.css';
import { hrefOf } from '../../ui/navigation';
import { useNavigation } from '../../ui/useNavigation';
import { Page } from '../shell/Page';

export function OrderUploadPage(): ReactElement {
  const { navigate } = useNavigation();
  const openOrder = (number: string): void =>
    navigate(hrefOf('/records', { view: 'pedidos', number }));
  return (
    <Page title={reviewText.title}>
      <div className={panel}>
        <FileOrder onOpenOrder={mayDo('historial:Consultar:pedidos') ? openOrder : undefined} />
      </div>
    </Page>
  );
}
