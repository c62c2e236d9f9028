import { FileCheck, FileUp } from 'lucide';
import type { ReactElement } from 'react';
import { small, visuallyHidden } from '../../ui/base.css';
import { Icon } from '../../ui/Icon';
import { uploadText as text } from './messages';
import { dropZone } from './upload.css';

interface DropZoneProps {
  file?: File;
  /** A file is being dragged over the dialog. */
  isOver: boolean;
  onFile(file?: File): void;
}

/** It offers every file: a greyed-out one explains nothing, and a refusal says what to do. */
export function DropZone({ file, isOver, onFile }: DropZoneProps): ReactElement {
  return (
    <label className={dropZone} data-over={isOver}>
      <Icon shape={file ? FileCheck : FileUp} size={26} />
      {file ? <strong>{file.name}</strong> : text.drop}
      {file && <span className={small}>{text.change}</span>}
      <input
        type="file"
        className={visuallyHidden}
        onChange={({ currentTarget }) => {
          onFile(currentTarget.files?.[0]);
          // Clear the input, so that choosing the same file again fires a change.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
