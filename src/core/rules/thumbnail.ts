/** How each kind of image starts, in base64. */
const STARTS = { png: 'iVBORw0KGgo', jpeg: '/9j/', webp: 'UklGR' };

/** The address that shows a thumbnail, or nothing if it is not a PNG, JPEG or WebP in base64. */
export function thumbnailUrl(base64: string): string | undefined {
  const [kind] = Object.entries(STARTS).find(([, start]) => base64.startsWith(start)) ?? [];
  return kind && /^[\w+/]+=*$/.test(base64) ? `data:image/${kind};base64,${base64}` : undefined;
}
