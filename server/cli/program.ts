import { Command } from 'commander';
import { VERSION } from '../platform/paths';
import { addAuditCommand } from './audit';
import { addBackupCommands } from './backup';
import { addBillingCommands } from './billing';
import { addCompanyCommands } from './company';
import { addContentCommands } from './content';
import { addCustomerCommands } from './customer';
import { addCutoffCommand } from './cutoff';
import { addDeliveryCommands } from './delivery';
import { addExportCommands } from './export';
import { addImportCommand } from './import';
import { addIntranetCommands } from './intranet';
import { addKeyCommands } from './key';
import { addNotifyCommand } from './notify';
import { addOrderCommands } from './order';
import { addPartnerCommands } from './partner';
import { addPaymentsCommand } from './payments';
import { addPriceCommands } from './prices';
import { addProductCommands } from './product';
import { addProductImageCommand } from './productImage';
import { addReadOrderCommand } from './readOrder';
import { addRecallCommands } from './recall';
import { addReturnsCommand } from './returns';
import { addServeCommand, type LoadDemo } from './serve';
import { addStaffCommands } from './staff';
import { addUserCommands } from './user';
import { addWaitingListCommands } from './waitingLists';
import { addWebhookCommands } from './webhook';

export function createProgram(loadDemo: LoadDemo): Command {
  const program = new Command('botica')
    .description("The gateway of a pharmaceutical distributor's ordering portal.")
    .version(VERSION)
    .showHelpAfterError('Add --help to see the options.');

  addServeCommand(program, loadDemo);
  addBackupCommands(program);
  addAuditCommand(program);
  addStaffCommands(program);
  addCustomerCommands(program);
  addUserCommands(program);
  addPartnerCommands(program);
  addCompanyCommands(program);
  addContentCommands(program);
  addImportCommand(program);
  addWaitingListCommands(program);
  addReadOrderCommand(program);
  addPriceCommands(program);
  addProductCommands(program);
  addProductImageCommand(program);
  addOrderCommands(program);
  addCutoffCommand(program);
  addBillingCommands(program);
  addDeliveryCommands(program);
  addNotifyCommand(program);
  addExportCommands(program);
  addWebhookCommands(program);
  addKeyCommands(program);
  addIntranetCommands(program);
  addReturnsCommand(program);
  addRecallCommands(program);
  addPaymentsCommand(program);
  return program;
}
