import type { ReactElement, ReactNode } from 'react';
import { IMPORT_RIGHTS, type ImportKind } from '../../../core/rules/staff';
import { Alert } from '../../ui/Alert';
import { padded, small, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { divided } from '../../ui/lists.css';
import { useViewState } from '../../ui/useViewState';
import { FilePicker } from '../kit/FilePicker';
import { useMay } from '../kit/me';
import { Page, Panel } from '../kit/Page';
import { ImportChoices } from './ImportChoices';
import { ImportProgress } from './ImportProgress';
import { ImportReportView } from './ImportReportView';
import { useTrialImport } from './useTrialImport';
import { WaitingLists } from './WaitingLists';

/** Each kind's name, and what its file holds. */
const KINDS: Record<ImportKind, [string, string]> = {
  products: [
    'Productos y precios',
    'La lista del PAMI, la de ANMAT, el manual de Alfabeta o la tuya: un código, y el nombre, el precio o el stock.',
  ],
  stock: ['Stock', 'Un código y sus unidades, y el centro si llevás varios.'],
  offers: ['Ofertas', 'Un código, su mínimo y su descuento.'],
  discounts: [
    'Descuentos',
    'Un cliente o grupo; un sector, laboratorio o código; y su descuento o precio neto.',
  ],
  customers: ['Clientes', 'Número, nombre, límite de crédito, descuento y centro.'],
  centres: ['Centros', 'Cada depósito, con sus horarios de cierre.'],
  holidays: ['Feriados', 'Los días sin cierre.'],
  debts: ['Deudas iniciales', 'Lo que cada cliente debía antes de Botica.'],
  invoices: ['Comprobantes del ERP', 'Facturas, notas y recibos.'],
  balances: ['Saldos del ERP', 'Los comprobantes abiertos de cada cliente, a una fecha y hora.'],
  mentas: ['Mentas', 'Los movimientos de Mentas de cada cliente.'],
  tickets: ['Tickets', 'Los tickets de cada cliente.'],
  apf: ['Historial APF', 'Los pedidos APF de cada cliente.'],
  ecommerce: ['Pedidos de e-commerce', 'Los pedidos que cada farmacia recibió en línea.'],
};

export function ImportPage(): ReactElement {
  const [state, change] = useViewState();
  const may = useMay();
  const allowed = (Object.keys(KINDS) as ImportKind[]).filter((kind) => may(IMPORT_RIGHTS[kind]));
  const kind = allowed.find((candidate) => candidate === state.kind) ?? allowed[0] ?? 'products';
  return (
    <Page
      title="Archivos"
      lead="Primero ves qué haría el archivo. Nada cambia hasta que lo aplicás."
    >
      <FileImport key={kind} kind={kind}>
        <Field
          label="Qué trae el archivo"
          value={kind}
          options={allowed.map((name) => [name, KINDS[name][0]])}
          hint={KINDS[kind][1]}
          onChange={(chosen) => change({ kind: chosen })}
        />
      </FileImport>
      {kind === 'products' && <WaitingLists />}
    </Page>
  );
}

function FileImport({ kind, children }: { kind: ImportKind; children: ReactNode }): ReactElement {
  const trial = useTrialImport(kind);
  const { file, columns, report, failure, busy, applied } = trial;
  return (
    <>
      <Panel>
        <div className={`${padded} ${stack}`}>
          {children}
          <FilePicker
            wanted={`un archivo XLSX, XLS, ODS o CSV${kind === 'products' ? ', o el zip de Alfabeta' : ''}`}
            file={file}
            onFile={trial.choose}
          />
        </div>
      </Panel>
      {applied && <Alert severity="success">{applied}</Alert>}
      {failure && <Alert severity="error">{failure.message}</Alert>}
      {busy && <ImportProgress kind={kind} label="Revisando el archivo" />}
      {file && report && (
        <ImportReportView
          report={report}
          file={file}
          options={trial.options}
          onApplied={trial.finish}
        />
      )}
      {file && !applied && (
        <Panel
          title="Cómo se lee"
          actions={
            !report && (
              <Button variant="primary" busy={busy} onClick={trial.check}>
                Revisar de nuevo
              </Button>
            )
          }
        >
          <div className={`${padded} ${stack} ${divided}`}>
            <ImportChoices columns={columns} options={trial.options} onChange={trial.change} />
            {report?.unreadColumns && (
              <p className={small}>Columnas que no se leen: {report.unreadColumns.join(', ')}.</p>
            )}
          </div>
        </Panel>
      )}
    </>
  );
}
