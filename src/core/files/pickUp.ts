/** 'Retiro en droguería' for a draft. It outlasts a reload, and the next draft starts without it. */
import { readStored, writeStored } from '../storage';

const PICKED_UP = 'filePickUp';

export function isPickedUp(draftId: string): boolean {
  return readStored<string>(PICKED_UP) === draftId;
}

export function setPickedUp(draftId: string, isOn: boolean): void {
  if (isOn || isPickedUp(draftId)) writeStored(PICKED_UP, isOn ? draftId : undefined);
}
