import { useState, type ReactElement, type ReactNode } from 'react';
import type { ImportColumns } from '../../../core/contract/operator/imports';
import { Checkbox } from '../../ui/Checkbox';
import { Field } from '../../ui/Field';
import { fieldGrid } from '../kit/kit.css';
import type { ImportOptions } from './useTrialImport';

interface ImportChoicesProps {
  columns?: ImportColumns;
  options: ImportOptions;
  onChange(options: Partial<ImportOptions>): void;
}

const ENCODINGS = [
  ['', 'Automática'],
  ['utf-8', 'UTF-8'],
  ['windows-1252', 'Windows'],
  ['cp850', 'DOS'],
] as const;

const AS_OF_HINTS: Partial<Record<string, string>> = { balances: 'Como 2026-03-02T18:00.' };

export function ImportChoices({ columns, options, onChange }: ImportChoicesProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const { fields = [], headers = [], takes = [] } = columns ?? {};
  const mapped = new Map(
    options.map?.map((pair) => [
      pair.slice(0, pair.indexOf('=')),
      pair.slice(pair.indexOf('=') + 1),
    ]),
  );
  const isUsed = ({ field, header }: ImportColumns['fields'][number]): boolean =>
    header !== null || mapped.has(field);
  const read = fields.map(({ field, header }) => mapped.get(field) ?? header);
  const unread = [...new Set(headers)].filter((header) => !read.includes(header));
  const ignored = options.ignore ?? [];
  const typed = (name: 'date' | 'scheme' | 'asOf', label: string, hint: string): ReactNode =>
    takes.includes(name) && (
      <Field
        label={label}
        hint={hint}
        value={options[name] ?? ''}
        onChange={(value) => onChange({ [name]: value || undefined })}
      />
    );
  return (
    <>
      <div className={fieldGrid}>
        {fields
          .filter((field) => showsAll || isUsed(field))
          .map(({ field, label, header }) => (
            <Field
              key={field}
              label={label}
              value={mapped.get(field) ?? header ?? ''}
              options={[
                ['', 'No se lee'],
                ...[...new Set(headers)].map((name) => [name, name] as const),
              ]}
              onChange={(chosen) =>
                onChange({
                  map: [...new Map(mapped).set(field, chosen)].map((pair) => pair.join('=')),
                })
              }
            />
          ))}
      </div>
      {!fields.every(isUsed) && (
        <Checkbox checked={showsAll} onChange={setShowsAll}>
          Mostrar los datos sin columna
        </Checkbox>
      )}
      <div className={fieldGrid}>
        {typed('date', 'Fecha de los precios', 'Como 31/12/2026. Si no, la del encabezado, u hoy.')}
        {typed('scheme', 'Tipo de código', 'Solo si no es el de la droguería.')}
        {typed(
          'asOf',
          'Cifras al',
          AS_OF_HINTS[options.kind] ?? 'El último pedido exportado que el stock ya descuenta.',
        )}
        <Field
          label="Codificación"
          value={options.encoding ?? ''}
          options={ENCODINGS}
          onChange={(chosen) => onChange({ encoding: chosen || undefined })}
        />
      </div>
      {takes.includes('ignore') &&
        unread.map((header) => (
          <Checkbox
            key={header}
            checked={ignored.includes(header)}
            onChange={(isOn) =>
              onChange({
                ignore: isOn ? [...ignored, header] : ignored.filter((other) => other !== header),
              })
            }
          >
            Ignorar la columna «{header}»
          </Checkbox>
        ))}
      {takes.includes('codesOnly') && (
        <Checkbox checked={!!options.codesOnly} onChange={(codesOnly) => onChange({ codesOnly })}>
          Solo códigos y descripciones: no se leen precios, IVA ni stock
        </Checkbox>
      )}
      {takes.includes('wait') && (
        <Checkbox checked={!!options.wait} onChange={(wait) => onChange({ wait })}>
          Esperar a su fecha: una lista futura se aplica ese día
        </Checkbox>
      )}
      {takes.includes('full') && (
        <Checkbox checked={!!options.full} onChange={(full) => onChange({ full })}>
          Lista completa: lo que no figura queda sin stock
        </Checkbox>
      )}
    </>
  );
}
