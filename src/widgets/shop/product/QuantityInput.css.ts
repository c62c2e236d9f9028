import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

export const plainBox = style({});

globalStyle(`span${plainBox} input`, { width: '4em', minHeight: 32, borderRadius: vars.radius });
