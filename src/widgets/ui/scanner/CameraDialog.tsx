import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Alert } from '../Alert';
import { small } from '../base.css';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { viewfinder } from './CameraDialog.css';
import { scanText as text } from './messages';
import { watchCamera } from './watchCamera';

export interface CameraDialogProps {
  /** Gets each code's text, for `parseScan`. */
  onScan(text: string): void;
  onClose(): void;
  /** Shown under the picture, such as what the last scan did. */
  children?: ReactNode;
}

/** The camera, on for as long as this is rendered. Load it lazily, as `CameraButton` does. */
export function CameraDialog({ onScan, onClose, children }: CameraDialogProps): ReactElement {
  useSignals();
  const video = useRef<HTMLVideoElement>(null);
  const failure = useSignal<string | undefined>(undefined);
  const latest = useRef(onScan);
  useEffect(() => {
    latest.current = onScan;
  });
  useEffect(() => {
    const running = new AbortController();
    const report = (scan: string): void => latest.current(scan);
    void runCamera(video.current as HTMLVideoElement, report, running.signal).then(
      (cause) => (failure.value = cause),
    );
    return () => running.abort();
  }, [failure]);
  const done = <Button onClick={onClose}>{text.done}</Button>;
  return (
    <Dialog title={text.cameraTitle} onClose={onClose} actions={done}>
      <video
        ref={video}
        className={viewfinder}
        hidden={!!failure.value}
        autoPlay
        muted
        playsInline
      />
      {failure.value ? (
        <Alert severity="error">{failure.value}</Alert>
      ) : (
        <p className={small}>{text.aim}</p>
      )}
      {children}
    </Dialog>
  );
}

/** Resolves when it stops: to the cause, if it was not told to. */
async function runCamera(
  video: HTMLVideoElement,
  onScan: (text: string) => void,
  signal: AbortSignal,
): Promise<string | undefined> {
  let stream: MediaStream | undefined;
  try {
    const wanted = { facingMode: 'environment', width: { ideal: 1280 } };
    video.srcObject = stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    await watchCamera(video, onScan, signal);
    return undefined;
  } catch (error) {
    if (stream) return text.noReader;
    return (error as Error).name === 'NotAllowedError' ? text.denied : text.noCamera;
  } finally {
    stream?.getTracks().forEach((track) => track.stop());
  }
}
