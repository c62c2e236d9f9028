import { isFileName, SETTING_RANGES, type UserSettings } from '../rules/userSettings';
import { endpoint, SETS } from './endpoint';
import {
  integer,
  limited,
  list,
  nothing,
  object,
  oneOf,
  optional,
  string,
  text,
  type Schema,
} from './fields';

export const parameters = list(object({ key: string, value: string }));

const yesNo = optional(oneOf('SI', 'NO'));
const direction = optional(oneOf('D', 'A'));
const path = optional(text(260));

function ranged(key: keyof typeof SETTING_RANGES): Schema<number> {
  const [minimum, maximum] = SETTING_RANGES[key];
  return integer(minimum, maximum);
}

const changes = object({
  globalPageSize: optional(ranged('globalPageSize')),
  paginadoCLI: optional(ranged('paginadoCLI')),
  paginadoCarrito: optional(ranged('paginadoCarrito')),
  historialFacturacionOrden: direction,
  historialPedidosOrden: direction,
  apfYObrasSocialesOrden: direction,
  historialRepartoOrden: direction,
  rangoMaxDiasHistorialFacturas: optional(ranged('rangoMaxDiasHistorialFacturas')),
  sumarUnidadesOfertasTransfer: yesNo,
  sumarUnidadesOfertasTransferMax: optional(ranged('sumarUnidadesOfertasTransferMax')),
  aplicarVentaMinima: yesNo,
  archivoConocido: optional(text(80)),
  rutaNombreArchivoSubido: path,
  bajarRespuestas: yesNo,
  nombreRespuesta: optional(
    limited(string, isFileName, { format: 'un nombre de archivo, sin carpetas' }),
  ),
  rutaRespuesta: path,
} satisfies Record<keyof UserSettings, Schema>);

export const getUserSettings = endpoint({
  id: 'getUserSettings',
  method: 'GET',
  path: 'parametersuser/v1/parameters/getlistparameters',
  needs: 'user',
  writes: false,
  shows: ['user'],
  request: nothing,
  response: parameters,
});

export const changeUserSettings = endpoint({
  id: 'changeUserSettings',
  note: 'Changes the settings that it names, and answers with all of them.',
  method: 'PUT',
  path: 'parametersuser/v1/parameters',
  needs: ['configuracion:Consultar'],
  writes: true,
  refreshes: ['user'],
  repeats: SETS,
  request: changes,
  response: parameters,
});
