/** Pick a widget and a theme, see it live, and copy the code that embeds it. */
import { ATTRIBUTE_VALUES } from './attributeValues';
import { logEvents } from './eventLog';
import { htmlSnippet, NEEDS_CART, reactSnippet, type Embed, type Release } from './snippets';
import { DEFAULT_THEME, propertiesOf, THEMES } from './themes';

type Control = HTMLInputElement | HTMLSelectElement;

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const form = byId('choices') as HTMLFormElement;
const control = (name: string): Control => form.elements.namedItem(name) as Control;

const messages: Record<string, string> = {};

async function fetchJson<Value>(path: string): Promise<Value> {
  return (await fetch(path, { cache: 'no-cache' })).json() as Promise<Value>;
}

function fillSelect(select: Control, options: [value: string, caption?: string][]): void {
  select.append(...options.map(([value, caption = value]) => new Option(caption, value)));
}

function showAttributeFields(): void {
  const fields = Object.entries(ATTRIBUTE_VALUES[control('element').value] ?? {});
  byId('attributes').replaceChildren(
    ...fields.map(([name, values]) => {
      const field = document.createElement(values.length > 1 ? 'select' : 'input');
      if (values.length > 1)
        fillSelect(
          field,
          values.map((value) => [value]),
        );
      Object.assign(field, { name, value: values[0] });
      const label = document.createElement('label');
      label.append(name, field);
      return label;
    }),
  );
}

function showThemeFields(): void {
  const theme = THEMES[control('theme').value] ?? DEFAULT_THEME;
  for (const name of ['accent', 'radius', 'fontSize'] as const) control(name).value = theme[name];
}

function chosenEmbed(): Embed {
  const fields = [...byId('attributes').querySelectorAll<Control>('[name]')];
  const theme = {
    ...THEMES[control('theme').value],
    accent: control('accent').value,
    radius: control('radius').value,
    fontSize: control('fontSize').value,
  };
  return {
    tag: control('element').value,
    attributes: fields.filter(({ value }) => value).map(({ name, value }) => [name, value]),
    properties: propertiesOf(theme),
    messages,
  };
}

function showPreview({ tag, attributes, properties }: Embed): void {
  const { style } = document.documentElement;
  style.cssText = '';
  for (const [name, value] of properties) style.setProperty(name, value);
  const widget = byId('stage').querySelector(`${tag}:first-child`) ?? document.createElement(tag);
  for (const name of widget.getAttributeNames()) {
    if (!attributes.some(([kept]) => kept === name)) widget.removeAttribute(name);
  }
  for (const [name, value] of attributes) widget.setAttribute(name, value);
  if (widget.isConnected) return;
  byId('stage').replaceChildren(widget);
  if (NEEDS_CART.includes(tag)) widget.after(document.createElement('botica-cart'));
}

function replaceMessage(): void {
  const [key, text] = [control('messageKey').value, control('message').value];
  if (text) messages[key] = text;
  else delete messages[key];
  window.botica?.setMessages(messages);
  // A widget that is already on screen would keep its old text.
  byId('stage').replaceChildren();
}

function show(release: Release): void {
  const embed = chosenEmbed();
  const install = control('install').value;
  showPreview(embed);
  byId('copied').textContent = '';
  byId('snippet').textContent =
    install === 'react'
      ? reactSnippet(embed)
      : htmlSnippet(embed, install === 'pinned' ? release : undefined);
}

async function copySnippet(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId('snippet').textContent);
    byId('copied').textContent = 'Copiado';
  } catch {
    getSelection()?.selectAllChildren(byId('snippet'));
    byId('copied').textContent = 'Quedó seleccionado: copialo con el teclado';
  }
}

const ON_CHANGE: Record<string, (() => void) | undefined> = {
  element: showAttributeFields,
  theme: showThemeFields,
  message: replaceMessage,
  messageKey: () => (control('message').value = messages[control('messageKey').value] ?? ''),
};

logEvents(byId('events'));
const [release, texts] = await Promise.all([
  fetchJson<Release>('/widgets/release.json'),
  fetchJson<Record<string, string>>('/widgets/messages.json'),
]);
fillSelect(
  control('element'),
  // The console does not run on a partner's site, which this page is.
  release.elements
    .filter((tag) => tag !== 'botica-console')
    .sort()
    .map((tag) => [tag]),
);
fillSelect(
  control('theme'),
  Object.keys(THEMES).map((name) => [name]),
);
fillSelect(
  control('messageKey'),
  Object.entries(texts).map(([key, text]) => [key, `${key}: ${text.slice(0, 60)}`]),
);
control('element').value = 'botica-search';
control('messageKey').value = 'search.placeholder';
showAttributeFields();
showThemeFields();
show(release);
form.addEventListener('input', ({ target }) => {
  ON_CHANGE[(target as Control).name]?.();
  show(release);
});
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copySnippet);
