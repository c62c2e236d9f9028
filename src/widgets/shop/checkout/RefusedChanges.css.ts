import { style } from '@vanilla-extract/css';

export const changeList = style({
  maxHeight: 200,
  paddingLeft: 20,
  overflowY: 'auto',
  overflowWrap: 'anywhere',
});
