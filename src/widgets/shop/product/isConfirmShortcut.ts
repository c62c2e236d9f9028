/** Ctrl+Enter, or ⌘Enter, asks to confirm the cart from anywhere in a widget. */
export function isConfirmShortcut({
  key,
  ctrlKey,
  metaKey,
}: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>): boolean {
  return key === 'Enter' && (ctrlKey || metaKey);
}
