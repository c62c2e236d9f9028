import { FileCheck, FileUp } from 'lucide';
import { useState, type ReactElement } from 'react';
import { reportError } from '../../../core/stores/toasts';
import { small } from '../../ui/base.css';
import { Icon } from '../../ui/Icon';
import { dropZone } from './kit.css';

interface FilePickerProps {
  /** What to bring, such as "una imagen". */
  wanted: string;
  file?: File;
  onFile(file: File): void;
}

/** Gives a copy of the file, so that what is stored is what was checked, whatever happens on disk. */
export function FilePicker({ wanted, file, onFile }: FilePickerProps): ReactElement {
  const [isOver, setOver] = useState(false);

  async function take(input: HTMLInputElement): Promise<void> {
    const [chosen] = input.files ?? [];
    if (chosen) onFile(new File([await chosen.arrayBuffer()], chosen.name));
    // Clear the input, so that choosing the same file again fires a change.
    input.value = '';
  }

  return (
    <label className={dropZone} data-over={isOver}>
      <Icon shape={file ? FileCheck : FileUp} size={24} />
      {file ? <strong>{file.name}</strong> : `Soltá o elegí ${wanted}`}
      {file && <span className={small}>Soltá o elegí otro archivo para reemplazarlo</span>}
      <input
        type="file"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={(event) => void take(event.currentTarget).catch(reportError)}
      />
    </label>
  );
}
