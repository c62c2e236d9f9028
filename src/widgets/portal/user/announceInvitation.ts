import type { Invitation } from '../../../core/contract/users';
import { fill } from '../../../core/messages';
import { showToast } from '../../../core/stores/toasts';
import { userText as text } from './messages';

const TIME_TO_READ = 8000;

export function announceInvitation({ user, mailed }: Invitation): void {
  const email = user.email ?? '';
  if (mailed) showToast(fill(text.invited, { email }), 'success');
  else showToast(fill(text.notMailed, { email }), 'warning', { duration: TIME_TO_READ });
}
