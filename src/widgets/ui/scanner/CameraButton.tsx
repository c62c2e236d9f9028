import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Camera } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../Button';
import { lazyView } from '../lazyView';
import type { CameraDialogProps } from './CameraDialog';
import { scanText } from './messages';

const CameraDialog = lazyView(async () => (await import('./CameraDialog')).CameraDialog);

/** Opens the camera. A page that is not served securely has none, and shows no button. */
export function CameraButton(props: Omit<CameraDialogProps, 'onClose'>): ReactNode {
  useSignals();
  const isOpen = useSignal(false);
  if (!navigator.mediaDevices) return null;
  return (
    <>
      <Button icon={Camera} onClick={() => (isOpen.value = true)}>
        {scanText.camera}
      </Button>
      {isOpen.value && <CameraDialog {...props} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
