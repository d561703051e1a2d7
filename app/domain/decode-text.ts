// Part of every runtime that we use, but not of the language's own types.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode: (bytes: Uint8Array) => string };

const SNIFFED_BYTES = 400;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte-order mark, Latin text shows as a zero in every other byte.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const isMostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (isMostlyZero(1)) return 'utf-16le';
  return isMostlyZero(0) ? 'utf-16be' : null;
}

/** UTF-8 or UTF-16, with or without a byte-order mark. Anything else is read as Windows' Western code page. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(utf16Order(bytes) ?? 'windows-1252').decode(bytes);
  }
}
