import * as lucide from 'lucide';

const ICON_IMPORT = /import \{([^}]+)\} from 'lucide';/;

/**
 * Writes each icon's shape into the file that imports it. Through Lucide's index, every icon that
 * any screen uses would land in the chunk that all of them load.
 */
export function inlineIcons(source: string): string {
  return source.replace(ICON_IMPORT, (_, names: string) =>
    names.split(',').map(toConstant).join(''),
  );
}

function toConstant(specifier: string): string {
  const [name = '', alias = name] = specifier.trim().split(' as ');
  if (name === '' || name.startsWith('type ')) return '';
  return `const ${alias} = ${JSON.stringify(lucide[name as keyof typeof lucide])};`;
}
