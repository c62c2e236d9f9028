import type { IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';

/** A Lucide icon. It is decoration: the text or label beside it says what it means. */
export function Icon({ shape, size = 16 }: { shape: IconNode; size?: number }): ReactElement {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {shape.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
