import { settings } from './settings';

/** A domain's texts. A host replaces one by naming `domain.key` in its `messages` setting. */
export function defineMessages<Texts extends Record<string, string>>(
  domain: string,
  texts: Texts,
): Texts {
  return new Proxy(texts, {
    get: (_, key: string) => settings.messages?.[`${domain}.${key}`] ?? texts[key],
  });
}

/** Puts values in a text's `{placeholders}`. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(/{(\w+)}/g, (placeholder, name: string) => `${values[name] ?? placeholder}`);
}
