// Speeds in the user's own words: "4 GB took 5 minutes", or "read 680 MB/s, write 70 MB/s".
import { Problem } from '../problem';
import { parseAmount, parseSize } from '../typed-values';
import type { Direction } from '../vocabulary';
import type { Parsed, Reading } from './rows';

export const UNIT_MEANINGS = ['bytes', 'bits'] as const;
export type UnitMeaning = (typeof UNIT_MEANINGS)[number];

const MAX_TYPED_LENGTH = 4000;
const NUMBER = String.raw`(?<![\d.,])(\d{1,3}(?: \d{3})+(?![\d.,])|\d(?:[\d.,]{0,12}\d)?)`;
const UNIT = String.raw`([kmgt])(?:ilo|ega|iga|era)?(i?)(bytes?|bits?|b|o|igs?|egs?)`;
const PER_SECOND = String.raw` ?(?:/ ?s(?:ec(?:ond)?)?|ps|(?:per|a) sec(?:ond)?)`;
const QUANTITY = new RegExp(String.raw`${NUMBER} ?${UNIT}(${PER_SECOND})?(?![a-z])`, 'gi');
const DURATION = new RegExp(
  String.raw`(?:${NUMBER} ?(?:(?:-|–|to) ?${NUMBER} ?)?|\b(half an?|an?) )(h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])`,
  'gi',
);
const CLOCK = /\b(?:(\d{1,2}):)?(\d{1,3}):(\d\d)\b/;
const DIRECTION =
  /\b(?:(read(?:s|ing)?|r(?= ?:)|(?:from|off) (?:the|my|it)\b)|wr[io]t(?:e|es|ing|ten)|w(?= ?:))/gi;
const UNIT_SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1 };

type Quantity = { isRate: boolean; text: string; bytes: number | null };

/** `bytes` is null where a small b leaves open whether bits are meant. */
function quantitiesIn(text: string, meaning: UnitMeaning | null): Quantity[] {
  return [...text.matchAll(QUANTITY)].map(
    ({ 0: whole, 1: digits, 2: prefix, 3: binary, 4: unit = '', 5: per }) => {
      const isRate = per !== undefined;
      // Nobody gives the size of a file in bits, but many type "gb".
      const isAmbiguous = unit === 'b' && isRate;
      const isBits = /^bit/i.test(unit) || (isAmbiguous && meaning === 'bits');
      const bytes =
        isAmbiguous && !meaning ? null : parseSize(`${digits}${prefix}${binary}b`) / (isBits ? 8 : 1);
      return { isRate, text: whole, bytes };
    },
  );
}

function secondsIn(text: string): number {
  const [clock, hours = '0', minutes = '0', seconds = '0'] = CLOCK.exec(text) ?? [];
  if (clock) return 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds);
  return [...text.matchAll(DURATION)].reduce((sum, [, from = '', to = from, words, unit = '']) => {
    const amount = words ? (/half/i.test(words) ? 0.5 : 1) : (parseAmount(from) + parseAmount(to)) / 2;
    return sum + amount * (UNIT_SECONDS[unit.charAt(0).toLowerCase()] ?? 0);
  }, 0);
}

function reading(direction: Direction, bytesPerSecond: number): Reading {
  return { pattern: 'seq', blockBytes: null, depth: null, threads: null, direction, bytesPerSecond };
}

function tidy(text: string): string {
  return text.length > MAX_TYPED_LENGTH ? '' : text.normalize('NFKC').replace(/\s+/g, ' ');
}

export function parseTyped(typed: string, meaning: UnitMeaning | null): Parsed | null {
  const text = tidy(typed);
  const quantities = quantitiesIn(text, meaning);
  const directions = [...text.matchAll(DIRECTION)].map((match): Direction => (match[1] ? 'read' : 'write'));
  const assumed = {
    code: 'direction-assumed',
    message: 'We took this to be writing to the drive. If it was reading from it, add the word “read”.',
  };
  const findings = directions.length === 0 ? [assumed] : [];
  // "10 Gb/s" beside a speed in MB/s names the port, not a measurement.
  const isLinkName = ({ text: rate }: Quantity): boolean =>
    /^(?:(?:5|10|20|40|80) ?g|480 ?m)b/i.test(rate) && !/B/.test(rate);
  const sizes = quantities.filter((quantity) => !quantity.isRate);
  const seconds = secondsIn(text.replace(QUANTITY, ' '));
  const allRates = quantities.filter((quantity) => quantity.isRate);
  const measuredRates = allRates.filter((rate) => !isLinkName(rate));
  const hasCopy = sizes.length > 0 && seconds > 0;
  const rates = measuredRates.length > 0 || hasCopy ? measuredRates : allRates;

  const unclear = rates.find((rate) => rate.bytes === null);
  if (unclear) {
    throw new Problem(
      'bad-input',
      `Is “${unclear.text}” in bytes or in bits? Drives are measured in bytes (MB/s), and links in bits (Mbit/s), which are 8 times smaller. Write it as the one that you mean, or say which.`,
    );
  }
  if (rates.length > 0) {
    const isLabelled = directions.length === rates.length && new Set(directions).size === rates.length;
    if (rates.length > 1 && !isLabelled)
      throw new Problem(
        'bad-input',
        'There are several speeds here. Give one of each, like “read 680 MB/s, write 70 MB/s”.',
      );
    const isBoth = rates.length === 1 && new Set(directions).size === 2;
    if (isBoth)
      throw new Problem('bad-input', 'Give each speed with its unit, like “read 680 MB/s, write 70 MB/s”.');
    const readings = rates.map((rate, index) => reading(directions[index] ?? 'write', rate.bytes ?? 0));
    return { tool: 'Typed speeds', readings, findings };
  }
  if (!hasCopy) return null;
  if (sizes.length > 1)
    throw new Problem(
      'bad-input',
      'There are several sizes here. Give only what was copied, like “4 GB took 5 minutes”.',
    );
  const copy = {
    code: 'file-copy',
    message:
      'A copy is also slowed by many small files, by the other drive and by the app that copies. A speed check leaves those out.',
  };
  const readings = [reading(directions[0] ?? 'write', (sizes[0]?.bytes ?? 0) / seconds)];
  return { tool: 'A timed copy', readings, findings: [...findings, copy] };
}
