// A drive inside the computer has no port, cable or dock to blame.
import type { Catalog, Range } from '../catalog';
import { findMacByIdentifier } from '../computer';
import { type Judgement, type Measured, SLOW_SHARE_OF_LOW } from '../speed/verdict';
import { formatRateRange } from '../units';
import { type Direction, DIRECTIONS, type Media, MEDIA_NAMES } from '../vocabulary';

type Usual = Record<Direction, Range> & { sourceId: string };

export function usualInside(catalog: Catalog, media: Media): Usual {
  return catalog.media[media] ?? catalog.internalSsd;
}

export function judgeInternal(
  catalog: Catalog,
  media: Media,
  macIdentifier: string | null,
  measured: Measured,
): Judgement {
  const usual = usualInside(catalog, media);
  const explanation = `An internal ${MEDIA_NAMES[media]} gives ${formatRateRange(usual.read)} reading${media === 'nvme' ? ', depending on its age and size' : ''}.`;
  const isLow = DIRECTIONS.some((way) => (measured[way] ?? Infinity) < SLOW_SHARE_OF_LOW * usual[way].low);
  if (!isLow)
    return { verdict: 'as-expected', headline: 'Normal for an internal drive', explanation, nextStep: null };
  const mac = findMacByIdentifier(catalog.macs, macIdentifier ?? '');
  // Our range for NVMe comes from Apple silicon Macs. Older and cheaper SSDs can be slower and healthy.
  const isRangeSure = media !== 'nvme' || (mac !== null && !mac.chip.startsWith('Intel'));
  return {
    verdict: isRangeSure ? 'slow' : 'unknown',
    headline: isRangeSure
      ? 'Slower than it should be'
      : 'Below most internal SSDs, which may be normal for this one',
    explanation: `${explanation} Other apps may have been using it during the check.`,
    nextStep: 'Close other apps, let any backup or download finish, and check again.',
  };
}
