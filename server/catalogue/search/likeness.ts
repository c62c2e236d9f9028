/** What makes two products stand-ins for each other. A wrong match is worse than none, so it is strict. */
import { digest } from '../../platform/secrets';
import { wordsOf } from './words';

interface Described {
  drug?: string;
  form?: string;
  presentation?: string;
}

/** The end of `16 mg comp.x 30` or `Envase por 42 unidades`: how much the box holds. */
const CONTENTS = /(?:^|[\s.])(?:x|por) ?(\d+)(?![\d.,])\s*([a-z]*)[^\d]*$/i;
const MEASURE = /^(ml|g|gr?s?|mg|kg|l|cc|ui)$/i;
const LARGEST_COUNT = 1_000_000;

/**
 * Equal for the same drug, strength and form. Some lists write the strength with the drug and give
 * the form a column; others write both in the presentation. A product that states no strength has none.
 */
export function likenessOf({ drug = '', form = '', presentation = '' }: Described): string | null {
  const [, , measure = ''] = CONTENTS.exec(presentation) ?? [];
  const isStated = /\d/.test(drug) && form !== '';
  // A syrup's bottle or an ampoule's volume is part of the dose.
  const described = MEASURE.test(measure) ? presentation : presentation.replace(CONTENTS, '');
  const rest = isStated
    ? (described.match(/[\d.,]+ ?(ml|g|mg|ui)\b/gi) ?? []).join(' ')
    : described;
  const hasStrength = /\d/.test(drug + presentation.replace(CONTENTS, ''));
  if (wordsOf(drug).length === 0 || !hasStrength) return null;
  return digest([drug, form, rest].map((text) => wordsOf(text).join(' ')).join('|')).slice(0, 22);
}

/** The units that its presentation says the box holds. A bottle is one. */
export function boxCountOf({ presentation = '' }: Described): number {
  const [, count, measure = ''] = CONTENTS.exec(presentation) ?? [];
  return MEASURE.test(measure) ? 1 : Math.min(Number(count) || 1, LARGEST_COUNT);
}
