import type { ReactElement, ReactNode } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import { setBilling, setInvoiceTerms } from '../../../core/contract/operator/billing';
import { getSettings } from '../../../core/contract/operator/console';
import { setOrderChanges } from '../../../core/contract/operator/orders';
import { setReturnPolicy } from '../../../core/contract/operator/returns';
import { setOverdueBlock } from '../../../core/contract/operator/paymentRules';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { small } from '../../ui/base.css';
import { edgeToEdge } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Action } from '../kit/Action';
import { asWhole, counted, daysOf, OVERDUE_DAYS, REASON, YES, yesOrNo } from '../kit/fields';
import { listItem, plainList } from '../kit/kit.css';
import { POLICY_DAYS } from '../kit/labels';
import { useRead } from '../kit/useRead';

type Rules = OutputOf<typeof getSettings>;

const DAY_NAMES = Object.keys(POLICY_DAYS) as (keyof typeof POLICY_DAYS)[];

export function TradeRules(): ReactElement {
  return (
    <Loaded from={useRead(getSettings, {})}>
      {(rules) => (
        <ul className={`${plainList} ${edgeToEdge}`}>
          <Rule
            name="Quién factura"
            value={
              rules.billing === 'erp'
                ? 'El ERP, que envía sus comprobantes.'
                : 'Botica, en cada cierre. Sus comprobantes no son fiscales.'
            }
          >
            <SwitchBilling key={rules.billing} mode={rules.billing === 'erp' ? 'self' : 'erp'} />
          </Rule>
          <Rule
            name="Plazo de pago"
            value={`Las facturas de Botica vencen a los ${counted(rules.paymentDays, 'día')}.`}
          >
            <ChangePaymentDays rules={rules} />
          </Rule>
          <Rule name="Bloqueo por mora" value={rules.overdueBlock}>
            <ChangeOverdueBlock rules={rules} />
          </Rule>
          <Rule
            name="Cambios en los pedidos"
            value={`Las farmacias ${rules.orderChanges ? 'pueden' : 'no pueden'} bajar o cancelar un pedido hasta su cierre.`}
          >
            <SwitchOrderChanges key={String(rules.orderChanges)} allowed={!rules.orderChanges} />
          </Rule>
          <Rule
            name="Devoluciones"
            value={DAY_NAMES.map(
              (name) => `${POLICY_DAYS[name]}: ${rules.returnPolicy[name]}`,
            ).join(' · ')}
          >
            <ChangeReturnPolicy rules={rules} />
          </Rule>
        </ul>
      )}
    </Loaded>
  );
}

function Rule({
  name,
  value,
  children,
}: {
  name: string;
  value: string;
  children: ReactNode;
}): ReactElement {
  return (
    <li className={listItem}>
      <div>
        <strong>{name}</strong>
        <p className={small}>{value}</p>
      </div>
      {children}
    </li>
  );
}

function SwitchBilling({ mode }: { mode: Rules['billing'] }): ReactElement {
  return (
    <Action
      label={mode === 'erp' ? 'Que facture el ERP' : 'Que facture Botica'}
      fields={[REASON]}
      send={({ reason }) => callAsStaff(setBilling, { mode, reason })}
      done={() => 'Guardamos el cambio.'}
    >
      <p>
        Vale para los pedidos que se cierren desde ahora.{' '}
        {mode === 'erp'
          ? 'Van a esperar la factura del ERP.'
          : 'El ERP tiene que dejar de facturarlos.'}
      </p>
    </Action>
  );
}

function SwitchOrderChanges({ allowed }: { allowed: boolean }): ReactElement {
  return (
    <Action
      label={allowed ? 'Permitir cambios' : 'No permitir cambios'}
      send={() => callAsStaff(setOrderChanges, { allowed })}
      done={() => 'Guardamos el cambio.'}
    >
      <p>
        {allowed
          ? 'Hacelo solo si el ERP lee los cambios. Si no, despacharía un pedido cancelado.'
          : 'Solo el equipo va a poder cambiar o cancelar pedidos.'}
      </p>
    </Action>
  );
}

function ChangePaymentDays({ rules: { paymentDays, versions } }: { rules: Rules }): ReactElement {
  return (
    <Action
      label="Cambiar el plazo"
      fields={[{ name: 'days', label: 'Días hasta el vencimiento', ...asWhole(0, 365) }]}
      stored={{ version: versions.paymentDays, values: { days: String(paymentDays) } }}
      send={({ days }, { version }) =>
        callAsStaff(setInvoiceTerms, { paymentDays: Number(days), version })
      }
      done={() => 'Guardamos el plazo, para las próximas facturas.'}
    />
  );
}

function ChangeOverdueBlock({ rules: { overdueDays, versions } }: { rules: Rules }): ReactElement {
  return (
    <Action
      label="Cambiar el bloqueo"
      fields={[OVERDUE_DAYS, REASON]}
      stored={{ version: versions.overdueDays, values: { overdue: String(overdueDays ?? '') } }}
      send={({ overdue, reason }, { version }) =>
        callAsStaff(setOverdueBlock, { overdueDays: daysOf(overdue), reason, version })
      }
      done={() => 'Guardamos el cambio.'}
    >
      <p>Sin días, no se bloquea.</p>
    </Action>
  );
}

function ChangeReturnPolicy({ rules: { returnPolicy, versions } }: { rules: Rules }): ReactElement {
  const days = Object.fromEntries(DAY_NAMES.map((name) => [name, String(returnPolicy[name])]));
  return (
    <Action
      label="Cambiar la política"
      fields={[
        ...DAY_NAMES.map((name) => ({ name, label: POLICY_DAYS[name], ...asWhole(0, 3650) })),
        { name: 'coldChain', label: 'Aceptar cadena de frío', kind: 'box' },
      ]}
      stored={{
        version: versions.returnPolicy,
        values: { ...days, coldChain: yesOrNo(returnPolicy.coldChain) },
      }}
      send={(typed, { version }) =>
        callAsStaff(setReturnPolicy, {
          ...Object.fromEntries(DAY_NAMES.map((name) => [name, Number(typed[name])])),
          coldChain: typed.coldChain === YES,
          version,
        })
      }
      done={() => 'Guardamos la política.'}
    >
      <p>
        Los primeros cuatro plazos corren desde la factura. Los otros dicen cuándo una caja cuenta
        como vencida.
      </p>
    </Action>
  );
}
