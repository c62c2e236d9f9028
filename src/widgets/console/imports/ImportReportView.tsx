import type { ReactElement, ReactNode } from 'react';
import {
  downloadRejected,
  importFile,
  type ImportChanges,
  type ImportReport,
} from '../../../core/contract/operator/imports';
import { formatDate, formatInteger } from '../../../core/rules/format';
import { callAsStaff, downloadAsStaff } from '../../../core/staff/callAsStaff';
import { padded } from '../../ui/base.css';
import { Figures } from '../../ui/Figures';
import { divided } from '../../ui/lists.css';
import { LocalTable } from '../../ui/LocalTable';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { counted, REASON } from '../kit/fields';
import { Panel } from '../kit/Page';
import { StaffDownload } from '../kit/StaffDownload';
import { ImportProgress } from './ImportProgress';
import type { ImportOptions } from './useTrialImport';

interface ImportReportViewProps {
  report: ImportReport;
  file: File;
  options: ImportOptions;
  onApplied(words: string): void;
}

const ROWS_TO_A_PAGE = 10;

const NOTE_COLUMNS: Column<ImportReport['rejected'][number]>[] = [
  { header: 'Fila', cell: ({ row }) => row },
  { header: 'Motivo', kind: 'title', cell: ({ reason }) => reason },
];

const CHANGE_COLUMNS: Column<ImportChanges['examples'][number]>[] = [
  { header: 'Registro', kind: 'title', cell: ({ subject }) => subject },
  { header: 'Dato', cell: ({ field }) => field },
  { header: 'Antes', cell: ({ before }) => before ?? '—' },
  { header: 'Después', cell: ({ after }) => after ?? '—' },
];

export function ImportReportView({
  report,
  file,
  options,
  onApplied,
}: ImportReportViewProps): ReactElement {
  const { read, imported, rejected, warnings, changes, prices, waitsFor } = report;
  const download = (
    <StaffDownload save={() => downloadAsStaff(downloadRejected, options, { file })}>
      Descargar las rechazadas
    </StaffDownload>
  );
  const apply = (
    <Action
      label={waitsFor ? 'Programar la lista' : 'Aplicar el archivo'}
      variant="primary"
      disabled={imported === 0}
      fields={[{ ...REASON, initial: `Archivo ${file.name}`.slice(0, REASON.maxLength) }]}
      send={({ reason }) => callAsStaff(importFile, { ...options, reason }, { file })}
      done={(stored) => {
        if (stored.waitsFor) {
          onApplied(`La lista se aplica el ${formatDate(stored.waitsFor)}.`);
          return 'Programamos la lista.';
        }
        const words = `Guardamos ${counted(stored.imported, 'fila')} de ${file.name}. Rechazadas: ${formatInteger(stored.rejected.length)}.`;
        onApplied(words);
        return 'Aplicamos el archivo.';
      }}
    >
      <p>
        Se guardan <strong>{counted(imported, 'fila')}</strong>
        {changes &&
          `: ${formatInteger(changes.added)} altas y ${formatInteger(changes.changed)} cambios`}
        . Las farmacias lo ven {waitsFor ? `el ${formatDate(waitsFor)}` : 'enseguida'}.
        {!!prices?.held && ` Esperan tu aprobación en «Precios»: ${formatInteger(prices.held)}.`}
      </p>
      <ImportProgress kind={options.kind} label="Aplicando el archivo" isQuiet />
    </Action>
  );
  return (
    <>
      <Panel title="Qué haría" actions={apply}>
        <div className={`${padded} ${divided}`}>
          <Figures
            isLarge
            items={[
              ['Filas leídas', formatInteger(read)],
              ['Altas', changes && formatInteger(changes.added)],
              ['Cambios', changes && formatInteger(changes.changed)],
              ['Sin cambios', changes && formatInteger(changes.unchanged)],
              ['Rechazadas', formatInteger(rejected.length)],
            ]}
          />
        </div>
        {prices && (
          <div className={`${padded} ${divided}`}>
            <Figures
              items={[
                ['Precios que suben', formatInteger(prices.rose)],
                ['Bajan', formatInteger(prices.fell)],
                ['Quedan igual', formatInteger(prices.stayed)],
                ['Retenidos', formatInteger(prices.held)],
              ]}
            />
          </div>
        )}
      </Panel>
      <Details title="Filas rechazadas" rows={rejected} columns={NOTE_COLUMNS} actions={download} />
      <Details title="Advertencias" rows={warnings} columns={NOTE_COLUMNS} />
      <Details title="Primeros cambios" rows={changes?.examples ?? []} columns={CHANGE_COLUMNS} />
    </>
  );
}

function Details<Row extends object>({
  title,
  rows,
  columns,
  actions,
}: {
  title: string;
  rows: Row[];
  columns: Column<Row>[];
  actions?: ReactNode;
}): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Panel title={title} actions={actions}>
      <LocalTable
        label={title}
        columns={columns}
        rows={rows}
        rowKey={(row) => rows.indexOf(row)}
        pageSize={ROWS_TO_A_PAGE}
      />
    </Panel>
  );
}
