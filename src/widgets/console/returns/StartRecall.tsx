import type { ReactElement, ReactNode } from 'react';
import type { InputOf } from '../../../core/contract/endpoint';
import { showLot, startRecall } from '../../../core/contract/operator/recalls';
import { MAX_LOT_LENGTH } from '../../../core/rules/returns';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { useNavigation } from '../../ui/useNavigation';
import { Action } from '../kit/Action';
import { counted, REASON_FOR_PHARMACY } from '../kit/fields';
import { addressOf } from '../kit/places';
import { useRead } from '../kit/useRead';

export function StartRecall({ code, lot }: { code?: string; lot?: string }): ReactElement {
  const { navigate } = useNavigation();
  return (
    <Action
      label="Iniciar un retiro"
      confirm="Retirar el lote"
      needs={['returns.recall']}
      isDestructive
      fields={[
        {
          name: 'code',
          label: 'Código del producto',
          initial: code,
          isShort: true,
          maxLength: 40,
          hint: 'De barras, o el de la droguería.',
        },
        { name: 'lot', label: 'Lote', initial: lot, isShort: true, maxLength: MAX_LOT_LENGTH },
        { ...REASON_FOR_PHARMACY, maxLength: 500 },
      ]}
      outcome={(typed) => <WhoIsTold code={typed.code} lot={typed.lot} />}
      send={(typed) => callAsStaff(startRecall, typed)}
      done={({ recallNumber, repeated, notified }) => {
        navigate(addressOf('recall', recallNumber));
        return repeated
          ? 'Ese lote ya estaba retirado.'
          : `Iniciamos el retiro, y avisamos a ${counted(notified, 'farmacia')}.`;
      }}
    />
  );
}

function WhoIsTold(input: InputOf<typeof showLot>): ReactNode {
  const { data, error } = useRead(showLot, input);
  if (error) return <Alert severity="warning">{error.message}</Alert>;
  if (!data) return null;
  const { productName, lot, recipients } = data;
  const units = recipients.reduce((sum, recipient) => sum + recipient.units, 0);
  return (
    <Alert severity="warning">
      El lote {lot} de <strong>{productName}</strong> no se va a poder despachar.{' '}
      {units > 0
        ? `Avisamos ya a ${counted(recipients.length, 'farmacia')}, por ${counted(units, 'unidad', 'unidades')}.`
        : 'Ninguna farmacia lo recibió: revisá que esté bien escrito.'}
    </Alert>
  );
}
