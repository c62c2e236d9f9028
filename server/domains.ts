/** What each domain contributes to the gateway. */
import { centreImporter } from './accounts/customers/centreImporter';
import { customerImporter } from './accounts/customers/customerImporter';
import { holidayImporter } from './accounts/customers/holidayImporter';
import { customerRoutes } from './accounts/customers/routes';
import { identityRoutes } from './accounts/identityRoutes';
import { impersonationRoutes } from './accounts/impersonation/routes';
import { operatorKeyRoutes } from './accounts/keys/operatorKeys';
import { retryMail } from './accounts/mail/mailLinks';
import { partnerLinkRoutes } from './accounts/partnerLinks/routes';
import { partnerLookRoutes } from './accounts/partners/lookRoutes';
import { partnerRoutes } from './accounts/partners/routes';
import { passwordRoutes } from './accounts/passwordRoutes';
import { forgetExpiredSessions } from './accounts/sessions';
import { staffIdentityRoutes } from './accounts/staff/identityRoutes';
import { staffRoutes } from './accounts/staff/routes';
import { withSmallBody } from './accounts/turns';
import { userOperatorRoutes } from './accounts/users/operatorRoutes';
import { userRoutes } from './accounts/users/userRoutes';
import { userSettingsRoutes } from './accounts/userSettings';
import { remindApprovers } from './approvals/remindApprovers';
import { approvalRoutes } from './approvals/routes';
import { cartExtraRoutes } from './cart/extraRoutes';
import { forgetOldCartChanges } from './cart/forgetOldChanges';
import { cartRoutes } from './cart/routes';
import { discountImporter } from './catalogue/discounts/discountImporter';
import { catalogueChanged } from './catalogue/events';
import { completePriceHistory } from './catalogue/import/owedHistory';
import { productImporter } from './catalogue/import/productImporter';
import { catalogueRoutes } from './catalogue/routes';
import { offerImporter } from './catalogue/offers/offerImporter';
import { stockImporter } from './catalogue/stockFigures/stockImporter';
import { consoleRoutes } from './console/routes';
import { companyRoutes } from './content/companyRoutes';
import { contentRoutes } from './content/contentRoutes';
import { rankPopularSearches } from './content/popularSearches';
import { portalRoutes } from './content/portalRoutes';
import { publishingRoutes } from './content/publishingRoutes';
import { scheduledCutoff } from './deliveries/cutoff';
import { deliveryRoutes } from './deliveries/routes';
import { debtImporter } from './erp/debts/debtImporter';
import { erpDocumentRoutes } from './erp/documents/routes';
import { balanceImporter } from './erp/files/balanceImporter';
import { invoiceImporter } from './erp/files/invoiceImporter';
import { staffOrderRoutes } from './erp/orders/routes';
import { webhookReactions } from './erp/reactions';
import { erpRoutes } from './erp/routes';
import { forgetSentWebhooks, sendWebhooks } from './erp/sendWebhooks';
import { biller } from './invoices/biller';
import { invoiceRoutes } from './invoices/routes';
import { findExceededCustomers } from './ledger/exceeded';
import { findOverdueCustomers } from './ledger/overdue';
import { ledgerRoutes } from './ledger/routes';
import { standingOf } from './ledger/standing';
import { mailReactions } from './mail/reactions';
import { remindOfCarts } from './mail/remindOfCarts';
import { mailRoutes } from './mail/routes';
import { forgetExpiredMail, sendQueuedMail } from './mail/sendQueuedMail';
import { forgetOldNotifications } from './notifications/inbox';
import { pushingChanges, pushToEveryone } from './notifications/pushChanges';
import { notificationReactions } from './notifications/reactions';
import { notifyRestocked } from './notifications/restocked';
import { notificationRoutes } from './notifications/routes';
import { fileSource } from './orderFiles/fileSource';
import { recordFaltas } from './orderFiles/recordFaltas';
import { orderFileRoutes } from './orderFiles/routes';
import { orderChangeRoutes } from './orders/changeRoutes';
import { orderRoutes } from './orders/routes';
import { pollBank } from './payments/followDebins';
import { paymentRoutes } from './payments/routes';
import { forgetSpentEvents } from './platform/forgetSpentEvents';
import { forgetOldCallKeys } from './platform/http/doOnce';
import type { Route } from './platform/http/route';
import type { Importer } from './platform/imports/Importer';
import { importRoutes } from './platform/imports/routes';
import { importDueLists } from './platform/imports/waiting/importDueLists';
import { databaseUpkeep, type Job } from './platform/jobs';
import { operationRoutes } from './platform/operations/routes';
import { consumeEvents } from './platform/reactions';
import { programRoutes } from './programs/routes';
import { sendRecallMail } from './recalls/mail';
import { recallReactions } from './recalls/reactions';
import { recallRoutes } from './recalls/routes';
import { receivingRoutes } from './receiving/routes';
import { apfImporter } from './records/apfImporter';
import { ecommerceImporter } from './records/ecommerceImporter';
import { ecommerceRoutes } from './records/ecommerceRoutes';
import { mentaImporter, ticketImporter } from './records/moneyImporters';
import { auditRoutes } from './reports/auditRoutes';
import { historyRoutes } from './reports/history/routes';
import { debtRoutes } from './reports/management/debtRoutes';
import { importedRoutes } from './reports/management/importedRoutes';
import { purchaseRoutes } from './reports/management/purchaseRoutes';
import { todayRoutes } from './reports/todayRoutes';
import { restockRoutes } from './restock/routes';
import { returnDocumentRoutes } from './returns/documentRoutes';
import { returnOperatorRoutes } from './returns/operatorRoutes';
import { returnRoutes } from './returns/routes';

export const importers: Importer[] = [
  // `botica import KIND`
  customerImporter,
  centreImporter,
  holidayImporter,
  debtImporter,
  invoiceImporter,
  balanceImporter,
  mentaImporter,
  ticketImporter,
  productImporter,
  offerImporter,
  discountImporter,
  stockImporter,
  apfImporter,
  ecommerceImporter,
];

export const routes: Route[] = [
  ...operationRoutes,
  ...importRoutes(importers, pushToEveryone),
  ...identityRoutes.map(withSmallBody),
  ...passwordRoutes.map(withSmallBody),
  ...userRoutes,
  ...userOperatorRoutes,
  ...customerRoutes,
  ...operatorKeyRoutes,
  ...staffIdentityRoutes.map(withSmallBody),
  ...staffRoutes,
  ...impersonationRoutes.map(withSmallBody),
  ...userSettingsRoutes,
  ...partnerRoutes,
  ...partnerLookRoutes,
  ...partnerLinkRoutes.map(withSmallBody),
  ...portalRoutes,
  ...contentRoutes(standingOf),
  ...companyRoutes,
  ...publishingRoutes,
  ...catalogueRoutes,
  ...ledgerRoutes,
  ...cartRoutes,
  ...cartExtraRoutes,
  ...orderFileRoutes,
  ...orderRoutes(fileSource),
  ...orderChangeRoutes,
  ...approvalRoutes(recordFaltas),
  ...restockRoutes,
  ...deliveryRoutes(biller),
  ...invoiceRoutes,
  ...returnRoutes,
  ...returnOperatorRoutes,
  ...returnDocumentRoutes,
  ...recallRoutes,
  ...receivingRoutes,
  ...paymentRoutes,
  ...ecommerceRoutes,
  ...debtRoutes,
  ...purchaseRoutes,
  ...importedRoutes,
  ...historyRoutes,
  ...todayRoutes,
  ...auditRoutes,
  ...notificationRoutes,
  ...mailRoutes,
  ...erpRoutes,
  ...staffOrderRoutes,
  ...erpDocumentRoutes,
  ...consoleRoutes,
  ...programRoutes,
].map(pushingChanges);

export const eventConsumer: Job = consumeEvents([
  ...recallReactions,
  ...notificationReactions,
  ...mailReactions,
  ...webhookReactions,
]);

/** Only these are not audit trail: they only sum up catalogue imports. */
export const eventRetention: Job = forgetSpentEvents([catalogueChanged]);

export const jobs: Job[] = [
  // Each also runs when the gateway starts.
  databaseUpkeep,
  completePriceHistory,
  importDueLists(importers, pushToEveryone),
  forgetExpiredSessions,
  retryMail,
  sendRecallMail,
  rankPopularSearches,
  scheduledCutoff(biller),
  remindApprovers,
  pollBank,
  findExceededCustomers,
  findOverdueCustomers,
  eventConsumer,
  eventRetention,
  notifyRestocked,
  remindOfCarts,
  sendQueuedMail,
  forgetExpiredMail,
  forgetOldCartChanges,
  forgetOldCallKeys,
  forgetOldNotifications,
  sendWebhooks,
  forgetSentWebhooks,
];
