// A long write's result in sentences.
import type { Outcome } from '../lab/outcome';
import { formatBytes, formatDuration, formatRate } from '../units';
import { copyTimeText, EXAMPLE_COPY_BYTES } from './profile';
import type { Wishes } from './record';
import type { Cause, Drop, SustainResult } from './result';

type Words = Pick<Outcome, 'headline' | 'explanation' | 'nextStep'>;

const REASONS: Record<NonNullable<SustainResult['causeEvidence']>, Partial<Record<Cause, string>>> = {
  temperature: {
    cache: 'It was still cool, so the cause is a full cache.',
    heat: 'It had become very hot, so heat is the likely cause.',
  },
  'paced-repeat': {
    cache: 'Written more gently, it slowed at the same point, so the cause is a full cache.',
    heat: 'Written more gently, it kept its speed for longer, so heat is the likely cause.',
  },
};

function stepAfter({ cause, afterBytes }: Drop, wishes: Wishes): string {
  if (cause === 'heat') return 'Give it air, or use an enclosure with fins or a fan, and test again.';
  if (cause === 'cache')
    return `Copies under ${formatBytes(afterBytes)} run at full speed. Keep space free on it, and let it rest between larger ones.`;
  return wishes.cause
    ? 'Let it rest for 15 minutes, point a fan at it, and test again. If it then slows later, the cause is heat.'
    : 'To tell heat from a full cache, run it again with “Find the cause” (--cause).';
}

function withoutDrop(
  { slope, usualCacheBytes }: SustainResult,
  seenBytes: number,
  speed: string,
  copy: string,
): Words {
  const seen = formatBytes(seenBytes);
  if (slope) {
    return {
      headline: `No sudden drop in at least ${seen}`,
      explanation: `It eased from ${formatRate(slope.fromBytesPerSecond)} to ${formatRate(slope.toBytesPerSecond)}. A hard disk does that as it fills, and an SSD can as it warms. It is not a cache running out. ${copy}`,
      nextStep: null,
    };
  }
  const wasShort = usualCacheBytes !== null && seenBytes < 2 * usualCacheBytes;
  return {
    headline: `Keeps its speed for at least ${seen}`,
    explanation: `It wrote at ${speed}, and may still slow down in a longer copy. ${copy}`,
    nextStep: wasShort
      ? 'Many SSDs of this size slow down only later. If you copy more than this at once, allow a longer write.'
      : null,
  };
}

export function wordsFor(result: SustainResult, wishes: Wishes): Words {
  const { burstBytesPerSecond, drop, drops, causeEvidence, recoverySeconds, samples } = result;
  if (burstBytesPerSecond === null) {
    return samples.length === 0
      ? {
          headline: 'Nothing has been measured',
          explanation: 'No data has reached the drive.',
          nextStep: null,
        }
      : {
          headline: 'Memory answered in place of the drive',
          explanation: 'The data did not reach a drive, so its speed says nothing about one.',
          nextStep: 'Choose a folder on the drive itself.',
        };
  }
  const speed = formatRate(burstBytesPerSecond);
  const copy = `${formatBytes(EXAMPLE_COPY_BYTES)} will take ${copyTimeText(result, EXAMPLE_COPY_BYTES)}.`;
  if (!drop) return withoutDrop(result, result.atLeastBytes ?? 0, speed, copy);
  const sentences = [
    `It wrote at ${speed}, then at ${formatRate(drop.bytesPerSecond)}.`,
    ...drops
      .slice(1)
      .map(
        (later) =>
          `After ${formatBytes(later.afterBytes)} it fell again, to ${formatRate(later.bytesPerSecond)}.`,
      ),
    copy,
    (causeEvidence && REASONS[causeEvidence][drop.cause]) ??
      'Whether heat or a full cache caused it is unknown.',
    recoverySeconds !== null &&
      `It recovers in ${recoverySeconds < 1 ? '' : 'about '}${formatDuration(recoverySeconds)} of rest.`,
  ];
  return {
    headline: `Slows down after ${formatBytes(drop.afterBytes)}`,
    explanation: sentences.filter(Boolean).join(' '),
    nextStep: stepAfter(drop, wishes),
  };
}
