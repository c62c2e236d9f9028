/** The mail that a user asks for. It is apart from the settings, which every page loads. */
import { endpoint, SETS } from './endpoint';
import { boolean, nothing, nullable, object, optional, string, type Infer } from './fields';

const choices = object({
  order: optional(boolean),
  invoice: optional(boolean),
  cart: optional(boolean),
  /** The mail of a head office's branches too. */
  branches: optional(boolean),
});
export type MailChoices = Infer<typeof choices>;
export type MailChoice = keyof MailChoices;

const mailSettings = object({
  email: nullable(string),
  /** Without one, no mail leaves the gateway. */
  hasMailServer: boolean,
  /** Only those that this user may make. */
  choices,
});
export type MailSettings = Infer<typeof mailSettings>;

export const getMailChoices = endpoint({
  id: 'getMailChoices',
  method: 'GET',
  path: 'parametersuser/v2/mail',
  needs: ['configuracion:Consultar'],
  writes: false,
  shows: ['user'],
  request: nothing,
  response: mailSettings,
});

export const changeMailChoices = endpoint({
  id: 'changeMailChoices',
  note: 'Changes the choices that it names.',
  method: 'PUT',
  path: 'parametersuser/v2/mail',
  needs: ['configuracion:Consultar'],
  writes: true,
  refreshes: ['user'],
  repeats: SETS,
  request: choices,
  response: mailSettings,
});
