import type { AccountDetails } from '../../core/contract/payments';
import { formatCuit, kindOfCbu } from '../../core/rules/bankCodes';
import type { Figure } from '../ui/Figures';
import { text } from './messages';

export function accountFigures({ holder, cuit, bank, cbu, alias }: AccountDetails): Figure[] {
  return [
    [text.holder, holder],
    [text.cuit, formatCuit(cuit)],
    [text.bank, bank],
    [kindOfCbu(cbu), cbu],
    [text.alias, alias],
  ];
}
