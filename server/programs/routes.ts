/** What a pharmacy's management program calls, and the keys that it calls with. */
import { readFeed } from '../../src/core/contract/programFeed';
import {
  findOrderByReference,
  orderByReference,
  quoteLines,
} from '../../src/core/contract/programOrders';
import { heavy, route, type Route } from '../platform/http/route';
import { feedPage } from './feed/feedPage';
import { keyRoutes } from './keyRoutes';
import { customerKeyRoutes } from './operatorRoutes';
import { findByReference, placeByReference } from './orderByReference';
import { quote } from './quote';

export const programRoutes: Route[] = [
  ...keyRoutes,
  ...customerKeyRoutes,
  heavy(route(quoteLines, quote)),
  route(orderByReference, placeByReference),
  route(findOrderByReference, findByReference),
  route(readFeed, feedPage),
];
