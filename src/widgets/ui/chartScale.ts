/** Round values from zero, or below it, that span all of these in about four steps. */
export function ticksFor(values: readonly number[]): number[] {
  const low = Math.min(0, ...values);
  const high = Math.max(0, ...values);
  const rough = Math.max((high - low) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** `1,5 M` and `20 mil`: an axis has little room. */
export function shortNumber(value: number): string {
  const size = Math.abs(value);
  const text = size >= 1e6 ? `${value / 1e6} M` : size >= 1e3 ? `${value / 1e3} mil` : `${value}`;
  return text.replace('.', ',');
}

/** The indexes of those places that are at least `room` apart, favouring the last. */
export function spacedOut(places: readonly number[], room: number): number[] {
  let taken = Infinity;
  return [...places.keys()].reverse().filter((index) => {
    const place = places[index] ?? 0;
    if (taken - place < room) return false;
    taken = place;
    return true;
  });
}
