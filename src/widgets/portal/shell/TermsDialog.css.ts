import { style } from '@vanilla-extract/css';

/** The dialog opens from the footer, whose smaller text it would inherit. */
export const termsText = style({ fontSize: '1.15em', whiteSpace: 'pre-line', outlineOffset: 4 });
