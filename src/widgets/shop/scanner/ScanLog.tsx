import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Undo2 } from 'lucide';
import type { ReactElement } from 'react';
import { $scans, type ScanEntry } from '../../../core/cart/scanLog';
import { undoScan } from '../../../core/cart/scans';
import { $delay } from '../../../core/cart/outbox';
import { fill } from '../../../core/messages';
import { Badge } from '../../ui/Badge';
import { row, small, spread, tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { CameraButton } from '../../ui/scanner/CameraButton';
import { scanLogText as text, scanWaitText } from './messages';
import { takeScan } from './scanIntoCart';
import { described, entries, entry, log } from './ScanLog.css';

const LATEST = 3;

/** What each scan did, and the way to take it back. */
export function ScanLog(): ReactElement {
  useSignals();
  const scans = useStore($scans);
  const showsAll = useSignal(false);
  const count = (state: ScanEntry['state']): number =>
    scans.filter((scan) => scan.state === state).length;
  const [added, failed] = [count('added'), count('failed')];
  return (
    <section className={log} aria-label={text.title}>
      <div className={spread}>
        <p role="status" className={row}>
          {scans.length === 0 ? text.ready : <strong>{fill(text.counts, { added })}</strong>}
          {failed > 0 && <Badge tone="error">{fill(text.failures, { failed })}</Badge>}
        </p>
        <div className={row}>
          {scans.length > LATEST && (
            <Button variant="quiet" onClick={() => (showsAll.value = !showsAll.value)}>
              {showsAll.value ? text.latest : fill(text.all, { count: scans.length })}
            </Button>
          )}
          <CameraButton onScan={takeScan}>
            <Entries scans={scans.slice(0, LATEST)} />
          </CameraButton>
        </div>
      </div>
      <Entries scans={showsAll.value ? scans : scans.slice(0, LATEST)} />
    </section>
  );
}

function Entries({ scans }: { scans: readonly ScanEntry[] }): ReactElement {
  return (
    <ul className={entries} hidden={scans.length === 0}>
      {scans.map((scan) => (
        <Entry key={scan.key} scan={scan} />
      ))}
    </ul>
  );
}

function Entry({ scan }: { scan: ScanEntry }): ReactElement {
  const { state, code, product, count = 0, note } = scan;
  const name = product?.productName ?? code;
  const units = product?.cartUnits ?? 0;
  const isDelayed = useStore($delay) && state === 'waiting';
  return (
    <li className={entry}>
      <div className={described}>
        {name}
        {note && <div className={tones[state === 'failed' ? 'error' : 'warning']}>{note}</div>}
        {isDelayed && <div className={tones.warning}>{scanWaitText.offline}</div>}
        {state !== 'failed' && (
          <div className={small}>
            {state === 'added' && !product ? '+1' : fill(text[state], { added: 1, units })}
            {state === 'added' && count < units && ` · ${fill(text.counted, { count })}`}
          </div>
        )}
      </div>
      {state === 'added' && (
        <Button
          variant="quiet"
          icon={Undo2}
          label={fill(text.undo, { product: name })}
          onClick={() => undoScan(scan)}
        />
      )}
    </li>
  );
}
