import { invalid, type Refusal } from '../../platform/Refusal';
import { say } from '../../platform/say';

export function unreadable(english: string, spanish: string): Refusal {
  return invalid(say(english, spanish), 'unreadable_file');
}
