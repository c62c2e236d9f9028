/** Never run: it compiles only if the package's types accept what is right and refuse what is not. */
import { searchProducts } from 'botica/contract/search';
import { call } from 'botica/core';
import { BoticaCart } from 'botica/react';

export const right = [<BoticaCart mode="dropdown" />, <botica-cart mode="page" id="cart" />];
// @ts-expect-error There is no such mode.
export const wrongProp = <BoticaCart mode="drawer" />;
// @ts-expect-error There is no such mode.
export const wrongAttribute = <botica-cart mode="drawer" />;

addEventListener('botica:order', ({ detail }) => detail.orderNumber.padStart(10));
// @ts-expect-error An order's event has no such field.
addEventListener('botica:order', ({ detail }) => detail.totalUnits);
(window.boticaQueue ||= []).push((botica) => botica.cart.add('2100072151070', 6));
// @ts-expect-error A row has no such field.
void call(searchProducts, { searchText: 'solar' }).then(({ rowList }) => rowList[0].colour);
