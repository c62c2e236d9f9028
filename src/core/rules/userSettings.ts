import { DEFAULT_PAGE_SIZE } from './paging';

type YesNo = 'SI' | 'NO';

/** D lists the newest first, and A the oldest. */
export type Direction = 'D' | 'A';

/** One user's preferences, under their wire names. */
export interface UserSettings {
  /** Rows to a page in every list but the next two. */
  globalPageSize: number;
  /** Rows to a page in the pharmacy's own lists: its users and its linked codes. */
  paginadoCLI: number;
  paginadoCarrito: number;
  historialFacturacionOrden: Direction;
  historialPedidosOrden: Direction;
  apfYObrasSocialesOrden: Direction;
  historialRepartoOrden: Direction;
  rangoMaxDiasHistorialFacturas: number;
  /** Rounds a file's line up to an offer's minimum, if it is at most `…Max` units short. */
  sumarUnidadesOfertasTransfer: YesNo;
  sumarUnidadesOfertasTransferMax: number;
  /** With NO, a file's line under the product's minimum is listed, not raised. */
  aplicarVentaMinima: YesNo;
  /** The layout of the user's order files. Empty: work it out each time. */
  archivoConocido: string;
  /** A reminder of where the order file is. A browser cannot open a path. */
  rutaNombreArchivoSubido: string;
  /** Downloads the response file as soon as a file's order is confirmed. */
  bajarRespuestas: YesNo;
  nombreRespuesta: string;
  /** A reminder of where to save the response file. */
  rutaRespuesta: string;
}

export const DEFAULT_SETTINGS: UserSettings = {
  globalPageSize: DEFAULT_PAGE_SIZE,
  paginadoCLI: DEFAULT_PAGE_SIZE,
  paginadoCarrito: DEFAULT_PAGE_SIZE,
  historialFacturacionOrden: 'D',
  historialPedidosOrden: 'D',
  apfYObrasSocialesOrden: 'D',
  historialRepartoOrden: 'D',
  rangoMaxDiasHistorialFacturas: 30,
  sumarUnidadesOfertasTransfer: 'NO',
  sumarUnidadesOfertasTransferMax: 2,
  aplicarVentaMinima: 'SI',
  archivoConocido: '',
  rutaNombreArchivoSubido: '',
  bajarRespuestas: 'NO',
  nombreRespuesta: '',
  rutaRespuesta: '',
};

/** The least and the most that each number may be. */
export const SETTING_RANGES = {
  globalPageSize: [3, 100],
  paginadoCLI: [3, 100],
  paginadoCarrito: [3, 500],
  rangoMaxDiasHistorialFacturas: [1, 366],
  sumarUnidadesOfertasTransferMax: [0, 999],
} as const;

/** A name that every system can save a file under. Empty leaves the choice to the gateway. */
export function isFileName(name: string): boolean {
  return name.length <= 80 && !/[\\/:*?"<>|\p{Cc}]|^\./u.test(name);
}

interface Parameter {
  key: string;
  value: string;
}

/** On the wire the settings are a list of keys and texts. */
export function toParameters(settings: UserSettings): Parameter[] {
  return Object.entries(settings).map(([key, value]) => ({ key, value: String(value) }));
}

export function fromParameters(parameters: readonly Parameter[]): UserSettings {
  const known = parameters
    .filter(({ key }) => Object.hasOwn(DEFAULT_SETTINGS, key))
    .map(({ key, value }) => [key, key in SETTING_RANGES ? Number(value) : value]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(known) } as UserSettings;
}
