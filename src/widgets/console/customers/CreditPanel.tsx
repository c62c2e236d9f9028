import type { ReactElement } from 'react';
import {
  setCreditLimit,
  setCustomerDisabled,
  type CustomerDetail,
} from '../../../core/contract/operator/customers';
import { formatMoney } from '../../../core/rules/format';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { padded } from '../../ui/base.css';
import { Figures } from '../../ui/Figures';
import { divided } from '../../ui/lists.css';
import { Money } from '../../ui/Money';
import { Action } from '../kit/Action';
import { AS_MONEY, pesosOf, REASON, typedPesos, yesOrNo } from '../kit/fields';
import { Panel } from '../kit/Page';
import { ChangePaymentRules } from './ChangePaymentRules';

export function CreditPanel({ customer }: { customer: CustomerDetail }): ReactElement {
  const { creditLimit, credit, ageing } = customer;
  const actions = (
    <>
      <ChangeLimit customer={customer} />
      <ChangePaymentRules customer={customer} />
      <BlockCustomer customer={customer} />
    </>
  );
  return (
    <Panel title="Crédito" actions={actions}>
      <div className={`${padded} ${divided}`}>
        <Figures
          isLarge
          items={[
            ['Límite', <Money key="limit" pesos={creditLimit} />],
            ['Deuda', credit && <Money key="debt" pesos={credit.debt} />],
            ['Pedidos sin facturar', credit && <Money key="held" pesos={credit.held} />],
            ['Disponible', credit && <Money key="free" pesos={credit.free} />],
            ['En mora', credit?.overdue && <Money key="overdue" pesos={credit.overdue} />],
          ]}
        />
      </div>
      {ageing && (
        <div className={`${padded} ${divided}`}>
          <Figures
            items={ageing.map(({ name, amount }, at) => [
              at === 0 ? name : `Vencida: ${name.toLowerCase()}`,
              formatMoney(amount),
            ])}
          />
        </div>
      )}
    </Panel>
  );
}

function ChangeLimit({
  customer: { kunnr, creditLimit, disabled, version },
}: {
  customer: CustomerDetail;
}): ReactElement {
  return (
    <Action
      label="Cambiar el límite"
      needs={['customers.credit']}
      fields={[{ name: 'limit', label: 'Límite de crédito', ...AS_MONEY }, REASON]}
      stored={{
        version,
        values: { limit: typedPesos(creditLimit) },
        facts: { Bloqueado: yesOrNo(disabled) },
      }}
      outcome={({ limit }) =>
        pesosOf(limit) !== creditLimit && (
          <Alert>
            El límite pasa de {formatMoney(creditLimit)} a{' '}
            <strong>{formatMoney(pesosOf(limit))}</strong>.
          </Alert>
        )
      }
      send={({ limit, reason }, seen) =>
        callAsStaff(setCreditLimit, {
          kunnr,
          creditLimit: pesosOf(limit),
          reason,
          version: seen.version,
        })
      }
      done={(changed) => `El límite quedó en ${formatMoney(changed.creditLimit)}.`}
    />
  );
}

/** The React key closes the dialog if someone else blocks or unblocks first, so that it never does the opposite. */
function BlockCustomer({
  customer: { kunnr, name, creditLimit, disabled, version },
}: {
  customer: CustomerDetail;
}): ReactElement {
  return (
    <Action
      key={String(disabled)}
      label={disabled ? 'Desbloquear' : 'Bloquear'}
      needs={['customers.credit']}
      isDestructive={!disabled}
      fields={[REASON]}
      stored={{ version, facts: { 'Límite de crédito': formatMoney(creditLimit) } }}
      send={({ reason }, seen) =>
        callAsStaff(setCustomerDisabled, {
          kunnr,
          disabled: !disabled,
          reason,
          version: seen.version,
        })
      }
      done={() => (disabled ? 'El cliente ya puede pedir.' : 'El cliente quedó bloqueado.')}
    >
      <p>
        {disabled
          ? `${name} vuelve a poder pedir, y sus pedidos retenidos salen en el próximo cierre.`
          : `${name} no va a poder pedir, y sus pedidos abiertos quedan retenidos. Sus sucursales no cambian.`}
      </p>
    </Action>
  );
}
