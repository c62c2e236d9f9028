import type { Gateway } from '../../platform/Gateway';
import { conflict } from '../../platform/Refusal';
import type { Bank } from './Bank';
import { httpBank } from './httpBank';
import { sandboxBank } from './sandboxBank';

export function bankOf(gateway: Gateway): Bank | undefined {
  const { bank, demo } = gateway.config;
  if (bank) return httpBank(bank);
  return demo ? sandboxBank(gateway) : undefined;
}

export function requireBank(gateway: Gateway): Bank {
  const bank = bankOf(gateway);
  if (bank) return bank;
  throw conflict('Los pagos por DEBIN no están habilitados.', 'payments_disabled');
}
