/** The settings as a form's texts, and back. */
import { fill } from '../../../core/messages';
import { LAYOUTS } from '../../../core/rules/orderLayouts';
import {
  fromParameters,
  isFileName,
  SETTING_RANGES,
  toParameters,
  type UserSettings,
} from '../../../core/rules/userSettings';
import type { FieldProps } from '../../ui/Field';
import type { Faults } from '../../ui/useForm';
import { configText as text } from './messages';

export type SettingKey = keyof UserSettings;
type SettingTexts = Record<SettingKey, string>;

type Control = Partial<FieldProps>;
type Choice = 'D' | 'A' | 'SI' | 'NO';

const MAX_PATH = 260;

function choice(...values: Choice[]): Control {
  return { options: values.map((value) => [value, text[value]]) };
}

/** Each section's title, and its settings with how each is entered. */
export function settingGroups(
  saved: UserSettings,
): [string, Partial<Record<SettingKey, Control>>][] {
  const number: Control = { inputMode: 'numeric' };
  const path: Control = { maxLength: MAX_PATH, spellCheck: false };
  const [direction, yesNo] = [choice('D', 'A'), choice('SI', 'NO')];
  const layouts = new Set([...LAYOUTS.map(({ name }) => name), saved.archivoConocido, '']);
  const layout: Control = {
    options: [...layouts].sort().map((name) => [name, name || text.detectLayout]),
  };
  return [
    [text.lists, { globalPageSize: number, paginadoCarrito: number, paginadoCLI: number }],
    [
      text.history,
      {
        historialPedidosOrden: direction,
        historialFacturacionOrden: direction,
        historialRepartoOrden: direction,
        apfYObrasSocialesOrden: direction,
        rangoMaxDiasHistorialFacturas: number,
      },
    ],
    [
      text.files,
      {
        archivoConocido: layout,
        rutaNombreArchivoSubido: path,
        sumarUnidadesOfertasTransfer: yesNo,
        sumarUnidadesOfertasTransferMax: number,
        aplicarVentaMinima: yesNo,
      },
    ],
    [text.responses, { nombreRespuesta: path, rutaRespuesta: path, bajarRespuestas: yesNo }],
  ];
}

export function toTexts(settings: UserSettings): SettingTexts {
  const pairs = toParameters(settings).map(({ key, value }) => [key, value]);
  return Object.fromEntries(pairs) as SettingTexts;
}

export function checkTexts(texts: SettingTexts): Faults<SettingTexts> {
  const faults = Object.entries(SETTING_RANGES).map(([key, [least, most]]) => {
    const typed = texts[key as SettingKey].trim();
    const fits = /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most;
    return [key, fits ? undefined : fill(text.outOfRange, { least, most })];
  });
  const nombreRespuesta = isFileName(texts.nombreRespuesta.trim()) ? undefined : text.badFileName;
  return { ...Object.fromEntries(faults), nombreRespuesta } as Faults<SettingTexts>;
}

/** Only what differs, so that saving does not undo what another tab or an upload has set. */
export function changesOf(texts: SettingTexts, before: UserSettings): Partial<UserSettings> {
  const typed = Object.entries(texts).map(([key, value]) => ({ key, value: value.trim() }));
  const settings = Object.entries(fromParameters(typed));
  return Object.fromEntries(settings.filter(([key, value]) => value !== before[key as SettingKey]));
}
