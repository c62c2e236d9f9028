import { useState } from 'react';
import { ApiError, toApiError } from '../../../core/api/ApiError';
import type { InputOf } from '../../../core/contract/endpoint';
import {
  describeImportFile,
  importFile,
  type ImportColumns,
  type ImportReport,
} from '../../../core/contract/operator/imports';
import type { ImportKind } from '../../../core/rules/staff';
import { callAsStaff } from '../../../core/staff/callAsStaff';

export type ImportOptions = InputOf<typeof importFile>;

interface Trial {
  file?: File;
  options: ImportOptions;
  columns?: ImportColumns;
  /** Of a dry run of this very file, with these very options. */
  report?: ImportReport;
  failure?: ApiError;
  busy?: boolean;
  /** What was stored, in words. */
  applied?: string;
}

interface TrialImport extends Trial {
  choose(file: File): void;
  change(options: Partial<ImportOptions>): void;
  check(): void;
  finish(applied: string): void;
}

/** A file on its way to being imported: its columns, the choices made, and its dry run. */
export function useTrialImport(kind: ImportKind): TrialImport {
  const [trial, setTrial] = useState<Trial>({ options: { kind } });

  async function check(file: File, options: ImportOptions): Promise<void> {
    // A reply about an earlier file, or earlier choices, is dropped.
    const keep = (found: Partial<Trial>): void =>
      setTrial((held) => (held.options === options ? { ...held, ...found } : held));
    setTrial((held) => ({
      file,
      options,
      columns: held.file === file ? held.columns : undefined,
      busy: true,
    }));
    try {
      const { map, encoding } = options;
      keep({ columns: await callAsStaff(describeImportFile, { kind, map, encoding }, { file }) });
      keep({
        report: await callAsStaff(importFile, { ...options, dryRun: true }, { file }),
        busy: false,
      });
    } catch (error) {
      keep({ failure: toApiError(error), busy: false });
    }
  }

  return {
    ...trial,
    choose: (file) => void check(file, { kind }),
    change: (chosen) =>
      setTrial(({ file, columns, options }) => ({
        file,
        columns,
        options: { ...options, ...chosen },
      })),
    check: () => void (trial.file && check(trial.file, asShown(trial))),
    finish: (applied) => setTrial({ options: { kind }, applied }),
  };
}

/** Checking again confirms the columns on screen, which settles a header that could mean two things. */
function asShown({ options, columns }: Trial): ImportOptions {
  const chosen = options.map ?? [];
  const taken = new Set(chosen.flatMap((pair) => pair.split(/=(.*)/s, 2)));
  const found = (columns?.fields ?? []).filter(
    ({ field, header }) => header !== null && !taken.has(field) && !taken.has(header),
  );
  return {
    ...options,
    map: [...found.map(({ field, header }) => `${field}=${header}`), ...chosen],
  };
}
