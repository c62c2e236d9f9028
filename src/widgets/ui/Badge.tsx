import type { ReactElement, ReactNode } from 'react';
import { badge } from './Badge.css';
import { tones } from './base.css';

export type Tone = keyof typeof tones;

export function Badge(props: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span part="badge" className={`${badge} ${tones[props.tone ?? 'neutral']}`}>
      {props.children}
    </span>
  );
}
