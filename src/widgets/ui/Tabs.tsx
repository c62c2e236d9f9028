import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { tab, tabs } from './Tabs.css';

interface TabsProps<Key extends string> {
  label: string;
  /** Each tab's key and its caption. */
  items: readonly (readonly [Key, ReactNode])[];
  selected: Key;
  onSelect(key: Key): void;
}

export function Tabs<Key extends string>(props: TabsProps<Key>): ReactElement {
  return (
    <div role="tablist" aria-label={props.label} className={tabs} onKeyDown={moveByArrow}>
      {props.items.map(([key, caption]) => (
        <button
          key={key}
          type="button"
          role="tab"
          className={tab}
          aria-selected={key === props.selected}
          tabIndex={key === props.selected ? 0 : -1}
          onClick={() => props.onSelect(key)}
        >
          {caption}
        </button>
      ))}
    </div>
  );
}

function moveByArrow({ key, target }: KeyboardEvent): void {
  const { nextSibling, previousSibling } = target as HTMLElement;
  const next = { ArrowRight: nextSibling, ArrowLeft: previousSibling }[key] as HTMLElement | null;
  next?.focus();
  next?.click();
}
