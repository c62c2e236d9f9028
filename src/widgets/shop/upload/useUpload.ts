import { useSignal } from '@preact/signals-react';
import { toApiError } from '../../../core/api/ApiError';
import { previewOrderFile, type FileReading } from '../../../core/contract/orderFiles';
import { uploadFile, type UploadOptions } from '../../../core/files/draft';
import { fileText } from '../../../core/files/messages';
import { sendFile } from '../../../core/files/sendFile';
import { fileFault } from '../../../core/rules/orderFile';
import { reportError } from '../../../core/stores/toasts';

interface UploadState {
  file?: File;
  fault?: string;
  /** Set when the file has several readings, with the one chosen. */
  readings?: FileReading[];
  layout?: string;
  /** From 0 to 1 while it is being sent. */
  progress?: number;
}

interface Upload extends UploadState {
  /** Starts afresh, with a file or with none. */
  choose(file?: File): void;
  chooseLayout(layout?: string): void;
  /** Resolves to whether the file became the draft. */
  send(file: File, options: Omit<UploadOptions, 'layout'>): Promise<boolean>;
}

/** `extensions` is unknown until the gateway says, and it checks them again. */
export function useUpload(extensions?: string): Upload {
  const state = useSignal<UploadState>({});
  const change = (changes: UploadState): void =>
    void (state.value = { ...state.value, ...changes });

  function choose(file?: File): void {
    if (state.value.progress === undefined) state.value = { file };
  }

  async function attempt(file: File, options: UploadOptions): Promise<boolean> {
    try {
      await uploadFile(file, options, (progress) => change({ progress }));
      return true;
    } catch (error) {
      if (toApiError(error).code !== 'ambiguous_file') throw error;
      const { rowList } = await sendFile(previewOrderFile, file, {
        fields: { Kunnr: options.kunnr },
      });
      change({ readings: rowList, progress: undefined });
      return false;
    }
  }

  async function send(file: File, options: UploadOptions): Promise<boolean> {
    if (state.value.progress !== undefined) return false;
    change({ progress: 0, fault: undefined });
    return attempt(file, { ...options, layout: state.value.layout }).catch((error: unknown) => {
      const { code, message } = toApiError(error);
      reportError(error);
      // The file is not at fault, and the buyer may now choose to replace the newer draft with it.
      if (code === 'draft_changed') change({ fault: message, progress: undefined });
      else state.value = { fault: message };
      return false;
    });
  }

  // Judged here and not when it is chosen, which may be before the extensions arrive.
  const { file } = state.value;
  const fault = file && extensions && fileFault(file.name, file.size, extensions);
  const shown = fault ? { fault: fileText[fault] } : state.value;
  return { ...shown, choose, chooseLayout: (layout) => change({ layout }), send };
}
