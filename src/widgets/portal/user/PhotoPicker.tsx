import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Camera } from 'lucide';
import { useRef, type ReactElement } from 'react';
import { ApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { setProfilePhoto } from '../../../core/contract/users';
import { reportError } from '../../../core/stores/toasts';
import { $userConfig } from '../../../core/stores/userConfig';
import { row } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Avatar } from '../shell/Avatar';
import { userText as text } from './messages';
import { largeAvatar } from './user.css';

const SIDE = 160;

export function PhotoPicker(): ReactElement {
  useSignals();
  const hasPhoto = !!useStore($userConfig).data?.profile.profilePhotoUrl;
  const picker = useRef<HTMLInputElement>(null);
  const isBusy = useSignal(false);

  async function save(file: File | null): Promise<void> {
    isBusy.value = true;
    try {
      await call(setProfilePhoto, { profilePhotoUrl: file && (await toThumbnail(file)) });
      await $userConfig.reload();
    } catch (error) {
      reportError(error);
    }
    isBusy.value = false;
  }

  return (
    <div className={row}>
      <div className={largeAvatar}>
        <Avatar />
      </div>
      <Button icon={Camera} busy={isBusy.value} onClick={() => picker.current?.click()}>
        {text.choosePhoto}
      </Button>
      {hasPhoto && (
        <Button variant="quiet" disabled={isBusy.value} onClick={() => save(null)}>
          {text.removePhoto}
        </Button>
      )}
      <input
        ref={picker}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) void save(input.files[0]);
          input.value = '';
        }}
      />
    </div>
  );
}

/** The photo's central square. Drawing it anew also drops the place and time that a phone records. */
async function toThumbnail(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new ApiError(400, 'invalid_photo', text.notAPhoto);
  });
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { width, height } = image;
  const side = Math.min(width, height);
  Object.assign(context, { fillStyle: '#fff', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, SIDE, SIDE);
  context.drawImage(image, (width - side) / 2, (height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  return canvas.toDataURL('image/jpeg', 0.85);
}
