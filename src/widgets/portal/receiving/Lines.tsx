import { Check } from 'lucide';
import { useState, type ReactElement } from 'react';
import { fill } from '../../../core/messages';
import { MAX_QUANTITY } from '../../../core/rules/quantity';
import { flagsOf, unitsLeft, type TallyLine } from '../../../core/rules/tally';
import { panel, small, tones } from '../../ui/base.css';
import { control } from '../../ui/control.css';
import { Icon } from '../../ui/Icon';
import { Empty } from '../../ui/states';
import { Tabs } from '../../ui/Tabs';
import { LineDialog } from './LineDialog';
import { receivingText as text } from './messages';
import { countInWords, Flags, lotInWords } from './parts';
import * as css from './receiving.css';
import type { Counting } from './useCounting';

type View = 'all' | 'toCount' | 'flagged';

/** The delivery's products, to tick or to open. */
export function Lines({ counting }: { counting: Counting }): ReactElement {
  const { lines } = counting;
  const [view, setView] = useState<View>('all');
  const [typed, setTyped] = useState('');
  const [openedId, setOpenedId] = useState<string>();
  const views: Record<View, TallyLine[]> = {
    all: lines,
    toCount: lines.filter(unitsLeft),
    flagged: lines.filter((line) => flagsOf(line).length > 0),
  };
  const shown = views[view].filter((line) => hasWords(line, typed));
  const opened = lines.find(({ id }) => id === openedId);
  // An unexpected product's line goes with its last entry, and must not reopen with its next.
  if (openedId && !opened) setOpenedId(undefined);
  return (
    <div className={panel}>
      <div className={css.toolbar}>
        <Tabs<View>
          label={text.products}
          selected={view}
          onSelect={setView}
          items={[
            ['all', text.all],
            ['toCount', fill(text.toCount, { count: views.toCount.length })],
            ['flagged', fill(text.flagged, { count: views.flagged.length })],
          ]}
        />
        <div className={css.finder}>
          <input
            type="search"
            className={control}
            aria-label={text.find}
            placeholder={text.find}
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        </div>
      </div>
      <ul className={css.list} aria-label={text.products}>
        {shown.map((line) => (
          <Line key={line.id} line={line} counting={counting} onOpen={() => setOpenedId(line.id)} />
        ))}
      </ul>
      {shown.length === 0 && <Empty>{text.noLines}</Empty>}
      {opened && (
        <LineDialog line={opened} counting={counting} onClose={() => setOpenedId(undefined)} />
      )}
    </div>
  );
}

function hasWords({ productName, barcodes }: TallyLine, typed: string): boolean {
  const plain = (words: string): string =>
    words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const name = plain(productName);
  // A short number is a strength or a size, and would be found inside most barcodes.
  const isInBarcode = (word: string): boolean =>
    word.length > 4 && barcodes.some((code) => code.includes(word));
  return plain(typed)
    .split(/\s+/)
    .every((word) => name.includes(word) || isInBarcode(word));
}

interface LineProps {
  line: TallyLine;
  counting: Counting;
  onOpen(): void;
}

function Line({ line, counting, onOpen }: LineProps): ReactElement {
  const { idProduct, productName, expected, counted, lots } = line;
  const isComplete = counted >= expected;
  const ticks = line.counts.filter(({ entry }) => entry.isTick);
  // A line that scans completed has no tick to take back.
  const canToggle = counting.isOpen && (!isComplete || ticks.length > 0);
  function toggle(): void {
    if (isComplete) ticks.forEach((count) => counting.undo({ line, count }));
    else counting.add({ idProduct, units: Math.min(expected, MAX_QUANTITY), isTick: true });
  }
  return (
    <li className={css.line} aria-current={counting.last?.line === line || undefined}>
      {canToggle ? (
        <label className={css.tickArea}>
          <input
            type="checkbox"
            aria-label={fill(text.tick, { name: productName })}
            checked={isComplete}
            onChange={toggle}
          />
        </label>
      ) : (
        <span className={`${css.tickArea} ${tones.success}`}>
          {expected > 0 && isComplete && <Icon shape={Check} size={18} />}
        </span>
      )}
      <div className={css.named}>
        <button type="button" className={css.name} onClick={onOpen}>
          {productName}
        </button>
        <Flags flags={flagsOf(line)} />
      </div>
      <span className={`${small} ${css.lotNote}`}>
        {lots.length > 1
          ? fill(text.lots, { count: lots.length })
          : lotInWords(lots[0]?.lot, lots[0]?.expiresOn)}
      </span>
      <strong className={`${css.fraction} ${counted === expected ? tones.success : ''}`}>
        {countInWords(line)}
      </strong>
    </li>
  );
}
