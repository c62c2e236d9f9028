/** 'Retiro en droguería' for a draft. It outlasts a reload, and the next draft starts without it. */
import { readStored, writeStored } from '../storage';

const PICKED_UP = 'filePickUp';

export function isPickedUp(draftId: string): boolean {
  return pickedUp().includes(draftId);
}

/** Each branch of a file has an id of its own, which starts as the file's, and its own choice. */
export function setPickedUp(draftId: string, isOn: boolean): void {
  if (isOn === isPickedUp(draftId)) return;
  const [fileId = ''] = draftId.split(':');
  const others = pickedUp().filter((id) => id !== draftId && id.startsWith(fileId));
  writeStored(PICKED_UP, [...others, ...(isOn ? [draftId] : [])].join(' ') || undefined);
}

function pickedUp(): string[] {
  return readStored<string>(PICKED_UP)?.split(' ') ?? [];
}
