import { formatInteger } from '../../../src/core/rules/format';
import type { Pharmacy } from '../../accounts/caller';
import type { Mail } from '../../accounts/mail/sendMail';
import type { Gateway } from '../../platform/Gateway';

export interface ProductList {
  title: string;
  rows: { name: string; detail: string }[];
}

/** What a mail says, whoever reads it. All of it is plain text. */
export interface Letter extends Pick<Mail, 'subject' | 'attachments'> {
  paragraphs: string[];
  /** An empty one is left out. */
  lists?: ProductList[];
  /** Its button, and the portal's page that it opens. */
  action: { label: string; path: string };
}

/** Gives nothing if there is no longer anything to tell. */
export type WriteLetter = (
  gateway: Gateway,
  about: number,
  pharmacy: Pharmacy,
) => Promise<Letter | undefined>;

export function nameUnits(units: number): string {
  return units === 1 ? '1 unidad' : `${formatInteger(units)} unidades`;
}
