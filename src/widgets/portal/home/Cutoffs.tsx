import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Truck } from 'lucide';
import { useEffect, type ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { getActiveDeliveries } from '../../../core/contract/account';
import { fill } from '../../../core/messages';
import { dayOf, formatDate, formatTime, TIME_ZONE } from '../../../core/rules/format';
import type { Cutoff } from '../../../core/stores/account';
import { remoteStore } from '../../../core/stores/remote';
import { every } from '../../../core/timers';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/states';
import { Section } from '../shell/Section';
import { rowItem, rows } from '../shell/Section.css';
import { homeText as text } from './messages';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const URGENT_MINUTES = 15;
const TICK = 10_000;

const $cutoffs = remoteStore(async (): Promise<Cutoff[]> => {
  const { rowList } = await call(getActiveDeliveries, { take: 4 });
  return rowList.map((cutoff) => ({ ...cutoff, closesAt: Date.now() + cutoff.secondsLeft * 1000 }));
});

export function Cutoffs(): ReactElement {
  useSignals();
  const cutoffs = useStore($cutoffs);
  const tick = useSignal(0);
  useEffect(() => every(TICK, () => tick.value++), [tick]);
  const now = Date.now();
  const hasPassed = tick.value > 0 && (cutoffs.data?.[0]?.closesAt ?? Infinity) <= now;
  useEffect(() => void (hasPassed && $cutoffs.reload()), [hasPassed]);
  return (
    <Section title={text.cutoffs} lead={text.cutoffsLead} isFlush>
      <Loaded from={{ ...cutoffs, reload: $cutoffs.reload }}>
        {(list) =>
          list.length === 0 ? (
            <Empty icon={Truck}>{text.noCutoffs}</Empty>
          ) : (
            <ul className={rows}>
              {list.map((cutoff, index) => (
                <li key={cutoff.cutoffDate} className={rowItem}>
                  <strong>
                    {dayName(cutoff, now)} {formatTime(cutoff.cutoffDate)}
                  </strong>
                  {index === 0 ? (
                    <TimeLeft minutes={Math.floor(Math.max(0, cutoff.closesAt - now) / MINUTE)} />
                  ) : (
                    <span className={small}>{cutoff.center}</span>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function TimeLeft({ minutes }: { minutes: number }): ReactElement {
  const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : '';
  return (
    <Badge tone={minutes < URGENT_MINUTES ? 'error' : 'accent'}>
      {fill(text.closesIn, { time: `${hours}${minutes % 60} min` })}
    </Badge>
  );
}

/** Today is the gateway's, worked out from the time left, as this computer's date may be wrong. */
function dayName({ cutoffDate, closesAt }: Cutoff, now: number): string {
  const gatewayNow = Date.parse(cutoffDate) - (closesAt - now);
  const isOn = (daysAhead: number): boolean =>
    dayOf(new Date(gatewayNow + daysAhead * DAY).toISOString()) === dayOf(cutoffDate);
  if (isOn(0)) return text.today;
  if (isOn(1)) return text.tomorrow;
  const weekday = new Date(cutoffDate).toLocaleDateString('es-AR', {
    weekday: 'long',
    timeZone: TIME_ZONE,
  });
  return `${weekday.charAt(0).toUpperCase()}${weekday.slice(1)} ${formatDate(cutoffDate).slice(0, 5)}`;
}
