import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { ApiError, toApiError } from '../../../core/api/ApiError';
import type { OutputOf } from '../../../core/contract/endpoint';
import { addArticle, previewArticle } from '../../../core/contract/operator/content';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { panel } from '../../ui/base.css';
import { Markup } from '../../ui/Markup';
import { prose } from '../../ui/Markup.css';
import { Action } from '../kit/Action';
import { FilePicker } from '../kit/FilePicker';

type Preview = OutputOf<typeof previewArticle>;

const PREVIEW_PAUSE = 300;

export function AddArticle(): ReactElement {
  const [file, setFile] = useState<File>();
  const sourceOf = (text: string): Blob | undefined =>
    file ?? (text ? new Blob([text]) : undefined);
  const text = { name: 'text', label: 'Texto', kind: 'long', hint: 'Texto común o HTML.' } as const;
  const head = [
    { name: 'title', label: 'Título', maxLength: 200 },
    { name: 'summary', label: 'Resumen', isOptional: true, maxLength: 400 },
  ] as const;
  return (
    <Action
      label="Publicar una nota"
      confirm="Publicar"
      isWide
      fields={file ? head : [...head, text]}
      outcome={(typed) => <ArticlePreview title={typed.title} text={typed.text} file={file} />}
      send={({ title, summary, text }, { key }) =>
        callAsStaff(
          addArticle,
          { title, summary: summary || undefined },
          { key, file: sourceOf(text) },
        )
      }
      done={() => 'Publicamos la nota.'}
    >
      <ArticleFile file={file} onFile={setFile} />
    </Action>
  );
}

/** The file goes with the dialog that it was chosen in. */
function ArticleFile({ file, onFile }: { file?: File; onFile(file?: File): void }): ReactElement {
  useEffect(() => () => onFile(undefined), [onFile]);
  return (
    <FilePicker wanted="un archivo HTML, o escribí el texto abajo" file={file} onFile={onFile} />
  );
}

function ArticlePreview({
  title,
  text,
  file,
}: {
  title: string;
  text: string;
  file?: File;
}): ReactNode {
  const [shown, setShown] = useState<Preview | ApiError>();
  useEffect(() => {
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const answer = await callAsStaff(
        previewArticle,
        {},
        { file: file ?? new Blob([text]) },
      ).catch(toApiError);
      if (isCurrent) setShown(answer);
    };
    const pause = setTimeout(ask, PREVIEW_PAUSE);
    return () => {
      isCurrent = false;
      clearTimeout(pause);
    };
  }, [text, file]);
  if (shown instanceof ApiError) return <Alert severity="warning">{shown.message}</Alert>;
  return (
    shown && (
      <>
        {shown.warnings.map((warning) => (
          <Alert key={warning} severity="warning">
            {warning}
          </Alert>
        ))}
        {/* Its links are the portal's, and following one would lose the form. */}
        <section
          aria-label="Vista previa"
          className={`${panel} ${prose}`}
          onClickCapture={(event) => {
            event.preventDefault();
            event.stopPropagation();
          }}
        >
          <p>
            <Badge>Vista previa</Badge>
          </p>
          <h2>{title}</h2>
          <Markup html={shown.body} />
        </section>
      </>
    )
  );
}
