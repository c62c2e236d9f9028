import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Field } from './Field';
import { bar, words } from './FilterBar.css';
import { listText } from './listMessages';
import { RefusedFilter } from './RefusedFilter';

const TYPING_PAUSE = 300;

/** The row above a list: its filters, and then its buttons. */
export function FilterBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div part="filters" role="group" aria-label={listText.filters} className={bar}>
      <RefusedFilter.Provider value={useState(false)}>{children}</RefusedFilter.Provider>
    </div>
  );
}

interface TextFilterProps {
  placeholder: string;
  /** Without one it says 'Buscar', and takes the room that is left. */
  label?: string;
  maxLength?: number;
  value?: string;
  /** Called once the typing pauses, or the user moves on: an export must not miss the last word. */
  onChange(text: string): void;
}

export function TextFilter(props: TextFilterProps): ReactElement {
  const { placeholder, label, maxLength = 200, value = '', onChange } = props;
  useSignals();
  const typed = useSignal(value);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);
  useEffect(() => {
    // Follow a value that changed elsewhere, as after Back.
    if (pause.current === undefined && typed.peek().trim() !== value) typed.value = value;
  }, [typed, value]);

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
      type={label ? 'text' : 'search'}
      className={label ? undefined : words}
      label={label ?? listText.search}
      placeholder={placeholder}
      maxLength={maxLength}
      value={typed.value}
      onChange={type}
      onBlur={apply}
    />
  );
}
