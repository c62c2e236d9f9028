const SIGNATURES = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF[^]{4}WEBP/,
  'image/svg+xml': /^(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg[\s>]/,
};

type ImageType = keyof typeof SIGNATURES;

/** What a file's first bytes say that it is, whatever its name. */
export function imageTypeOf(bytes: Buffer): ImageType | undefined {
  const start = bytes.toString('latin1', 0, 2000);
  return (Object.keys(SIGNATURES) as ImageType[]).find((type) => SIGNATURES[type].test(start));
}

export function toDataUrl(type: ImageType, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString('base64')}`;
}
