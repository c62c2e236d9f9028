import { formatDate, formatTime } from './format';

/** `01/07/2026 13:30`, or a bare day alone. It is apart from `format`, which every page downloads. */
export function formatMoment(moment: string): string {
  return `${formatDate(moment)} ${formatTime(moment)}`.trim();
}
