import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Field } from './Field';
import { bar, words } from './FilterBar.css';
import { listText } from './listMessages';

const TYPING_PAUSE = 300;

/** The row above a list: its filters, and then its buttons. */
export function FilterBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div part="filters" role="group" aria-label={listText.filters} className={bar}>
      {children}
    </div>
  );
}

interface TextFilterProps {
  placeholder: string;
  initial?: string;
  /** Called once the typing pauses, or the user moves on: an export must not miss the last word. */
  onChange(text: string): void;
}

export function TextFilter({ placeholder, initial = '', onChange }: TextFilterProps): ReactElement {
  useSignals();
  const typed = useSignal(initial);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  function apply(): void {
    if (pause.current === undefined) return;
    clearTimeout(pause.current);
    pause.current = undefined;
    onChange(typed.value.trim());
  }

  function type(text: string): void {
    typed.value = text;
    clearTimeout(pause.current);
    pause.current = setTimeout(apply, TYPING_PAUSE);
  }

  return (
    <Field
      type="search"
      className={words}
      label={listText.search}
      placeholder={placeholder}
      maxLength={200}
      value={typed.value}
      onChange={type}
      onBlur={apply}
    />
  );
}
