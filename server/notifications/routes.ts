import {
  getNotification,
  getNotifications,
  readAllNotifications,
} from '../../src/core/contract/notifications';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import { doOnce } from '../platform/http/doOnce';
import { route, type Route } from '../platform/http/route';
import { announce } from './announce';
import { negotiateRoute } from './hub/serveHub';
import { listNotifications, openNotification, readAll } from './inbox';

export const notificationRoutes: Route[] = [
  negotiateRoute,
  route(getNotifications, listNotifications),
  route(getNotification, openNotification),
  route(readAllNotifications, (context) => readAll(context).then(() => ({}))),
  route(sendNotification, (context) =>
    doOnce(context, 'operator', (tx) => announce(tx, context.input, context.now)),
  ),
];
