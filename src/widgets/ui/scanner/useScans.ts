import { useEffect, useRef, type RefObject } from 'react';
import { listenForScans } from './listenForScans';

/**
 * Calls back with the text of each scan, for `parseScan`, while the component is on screen. Put the
 * returned ref on any of its elements.
 */
export function useScans<Anchor extends Element = HTMLDivElement>(
  onScan: (text: string) => void,
  { enabled = true } = {},
): RefObject<Anchor | null> {
  const anchor = useRef<Anchor>(null);
  const latest = useRef(onScan);
  useEffect(() => {
    latest.current = onScan;
  });
  useEffect(() => {
    if (!enabled) return undefined;
    const listener = {
      onScan: (text: string) => latest.current(text),
      within: () => anchor.current,
    };
    return listenForScans(listener);
  }, [enabled]);
  return anchor;
}
