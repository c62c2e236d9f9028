import { currentActor } from './actor';

/** A text about one of the operator's calls: commands and programs read English, and staff Spanish. */
export function say(english: string, spanish: string): string {
  return currentActor().kind === 'staff' ? spanish : english;
}
