import { style } from '@vanilla-extract/css';

export const passwordPanel = style({ maxWidth: 440 });

/** The avatar is sized in em. */
export const largeAvatar = style({ marginRight: 6, fontSize: 28 });
