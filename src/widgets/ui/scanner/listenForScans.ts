/**
 * A scanner types like a keyboard. Keys that may be a scan are held back until that is known, so a
 * scan never reaches a field or a button; what a person typed is then put in its field.
 */
import { listen, together } from '../../../core/events';
import { GROUP_SEPARATOR } from '../../../core/rules/gs1Fields';
import { isScan } from '../../../core/rules/scan';
import { SCANNER_PACE, splitScans, type Keystroke } from '../../../core/rules/splitScans';

interface Listener {
  onScan(text: string): void;
  /** An element of the widget, whose shadow root counts as Botica's whatever its host is called. */
  within(): Element | null;
}

/** How long to wait for another key: briefly if a person may be waiting, else through a stall. */
const QUIET_TIME = 250;
const STALL_TIME = 1500;
const SCAN_START = /^(\d{5}|[\]+][a-z]\d|\(\d\d\)|\p{Cc})/iu;
const POSSIBLE_START = /^(\d*|[\]+][a-z]?|\(\d{0,2})$/i;

const listeners: Listener[] = [];
let held: Keystroke[] = [];
let heldFor: Element | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** A key given to its field as a person's, which may turn out to be the first of a scan. */
let given: Keystroke | undefined;
let lastScanAt = -Infinity;
let stopCapture: (() => void) | undefined;

/**
 * Hands over each scan's text, valid or not, until the returned function is called. Only the newest
 * listener hears a scan; a `fallback` yields to any other. A field marked `data-takes-scans`, a text
 * area, a password and the host's own controls keep their keys.
 */
export function listenForScans(listener: Listener, { fallback = false } = {}): () => void {
  listeners.splice(fallback ? listeners.length : 0, 0, listener);
  stopCapture ??= capture();
  return () => {
    release();
    listeners.splice(listeners.indexOf(listener), 1);
    if (listeners.length > 0) return;
    stopCapture?.();
    stopCapture = undefined;
  };
}

/** Takes keys that were kept from their targets before there was a listener. */
export function catchUp(missed: readonly KeyboardEvent[]): void {
  const focused = (listeners[0]?.within()?.getRootNode() as ShadowRoot | undefined)?.activeElement;
  for (const event of missed) takeKey(event, focused ?? document.body);
}

function capture(): () => void {
  window.addEventListener('keydown', onKeyDown, true);
  return together(
    () => window.removeEventListener('keydown', onKeyDown, true),
    listen(window, 'beforeinput', onInsertedText),
    listen(window, 'pointerdown', release),
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const target = ownTarget(event);
  if (target) takeKey(event, target);
}

function takeKey(event: KeyboardEvent, target: Element): void {
  if (/^(Shift|Control|Alt|AltGraph|CapsLock|NumLock)$/.test(event.key)) return;
  const text = characterOf(event);
  if (text) return hold(event, target, text);
  const endsScan = event.key === 'Enter' || event.key === 'Tab';
  // Some scanners end with two keys.
  const trailsScan = held.length === 0 && event.timeStamp - lastScanAt < SCANNER_PACE * 2;
  const wasOutsideField = held.length > 0 && !isTextField(target);
  const wasScan = release() || (event.key === 'Enter' && takeFromSearchBox(target));
  if (wasScan) lastScanAt = event.timeStamp;
  if (endsScan && (wasScan || trailsScan || wasOutsideField)) swallow(event);
}

/** A phone's built-in scanner, and a key that has no name, arrive as inserted text. */
function onInsertedText(event: InputEvent): void {
  const target = ownTarget(event);
  const { data, inputType } = event;
  if (!target || !data || inputType !== 'insertText') return;
  if (held.length > 0 || data === GROUP_SEPARATOR || isScan(data)) hold(event, target, data);
}

function hold(event: Event, target: Element, text: string): void {
  const typed = heldText() + text;
  const mayBeScan = isTextField(target)
    ? SCAN_START.test(typed) || POSSIBLE_START.test(typed)
    : typed !== ' ';
  if (!mayBeScan) return void release();
  swallow(event);
  held.push({ text, at: event.timeStamp });
  heldFor = target;
  clearTimeout(timer);
  const isWhole = splitScans(held).every((scan) => /^\d{13,14}$/.test(scan) && isScan(scan));
  const mayBeTyped = isTextField(target) && held.length < 5 && paceOf(held) >= SCANNER_PACE;
  timer = setTimeout(release, isWhole || mayBeTyped ? QUIET_TIME : STALL_TIME);
}

function paceOf(keys: readonly Keystroke[]): number {
  return keys.length < 2
    ? Infinity
    : ((keys.at(-1)?.at ?? 0) - (keys[0]?.at ?? 0)) / (keys.length - 1);
}

/** The scans in these keys, with their start taken back from the field if a stall let it through. */
function scansIn(keys: readonly Keystroke[]): string[] {
  const scans = splitScans(keys);
  const start = given && (keys[0]?.at ?? 0) - given.at < STALL_TIME ? given : undefined;
  given = undefined;
  const rejoined = start && !scans.every(isScan) ? splitScans([start, ...keys]) : undefined;
  if (!rejoined?.every(isScan)) return scans;
  document.execCommand('undo');
  return rejoined;
}

/** Decides what the held keys were. Returns whether they were a scan. */
function release(): boolean {
  const [keys, text] = [held, heldText()];
  held = [];
  clearTimeout(timer);
  if (keys.length === 0) return false;
  const scans = scansIn(keys);
  const isUntyped = !isTextField(heldFor) || (paceOf(keys) < SCANNER_PACE && !isSearchedCode(text));
  if (scans.some(isScan) || (text.length > 4 && isUntyped)) {
    for (const scan of scans) listeners[0]?.onScan(scan);
    return true;
  }
  if (!isTextField(heldFor)) return false;
  // Unlike setting a value, this keeps the selection, the undo history and the field's own events.
  document.execCommand('insertText', false, text);
  given = { text, at: keys.at(-1)?.at ?? 0 };
  return false;
}

/** A troquel or a product id, typed quickly. */
function isSearchedCode(text: string): boolean {
  return !!heldFor?.matches('[type=search]') && /^(\d{5,7}|\d{10})$/.test(text);
}

/** A barcode that was pasted in a search box, or typed slowly, counts as a scan on Enter. */
function takeFromSearchBox(box: Element): boolean {
  if (!isTextField(box) || box.type !== 'search' || !isScan(box.value)) return false;
  const scan = box.value;
  box.select();
  document.execCommand('delete');
  listeners[0]?.onScan(scan);
  return true;
}

function characterOf({ key, code, ctrlKey, altKey, metaKey }: KeyboardEvent): string | undefined {
  // Scanners send the separator as Ctrl+] or F8.
  if (ctrlKey && !altKey && (key === ']' || code === 'BracketRight')) return GROUP_SEPARATOR;
  if (key === 'F8' && held.length > 0) return GROUP_SEPARATOR;
  return key.length === 1 && !metaKey && ctrlKey === altKey ? key : undefined;
}

function ownTarget(event: Event): Element | undefined {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return undefined;
  if (target.matches('textarea,[type=password],[data-takes-scans]')) return undefined;
  const root = target.getRootNode();
  const isOurs =
    root instanceof ShadowRoot &&
    (root.host.localName.startsWith('botica-') ||
      listeners.some((listener) => listener.within()?.getRootNode() === root));
  return isOurs || target === document.body ? target : undefined;
}

function isTextField(element?: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && !/^(checkbox|radio|file)$/.test(element.type);
}

function heldText(): string {
  return held.map((key) => key.text).join('');
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
