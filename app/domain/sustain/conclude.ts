// Turns the record of a long write into its result.
import type { Outcome, Target } from '../lab/outcome';
import { causeFromPacing, causeFromTemperature } from './cause';
import { type Fall, type Shape, shapeOf } from './drops';
import { findingsOf } from './findings';
import { type SustainRecord, toStoredCurve, type Wishes } from './record';
import { recoverySecondsOf } from './repeats';
import type { Cause, SustainResult } from './result';
import { wordsFor } from './words';

export type Circumstances = {
  target: Target;
  wishes: Wishes;
  heldBytes: number;
  usualCacheBytes: number | null;
  /** Another test wrote to it a short while before. */
  wasWrittenLately: boolean;
};

function causeOf(
  { repeats, temperatures }: SustainRecord,
  fall: Fall,
): [Cause, SustainResult['causeEvidence']] {
  const paced = repeats.find(({ paceBytesPerSecond }) => paceBytesPerSecond !== null);
  const baseline = repeats.find((repeat) => repeat !== paced && repeat.restSeconds === paced?.restSeconds);
  const byPacing = paced && baseline ? causeFromPacing(baseline, paced) : 'unknown';
  if (byPacing !== 'unknown') return [byPacing, 'paced-repeat'];
  const byTemperature = causeFromTemperature(temperatures, fall);
  return [byTemperature, byTemperature === 'unknown' ? null : 'temperature'];
}

/** Going over its own data takes a hard disk back to its fast tracks, so only the first pass shows the slope. */
function slopeOf({ samples }: SustainRecord, whole: Shape, heldBytes: number): Shape['slope'] {
  return whole.steadyBytes > heldBytes
    ? shapeOf(samples.filter(({ bytes }) => bytes <= heldBytes)).slope
    : whole.slope;
}

function longReadOf({ readSamples, readTrust }: SustainRecord): SustainResult['longRead'] {
  if (readSamples === null) return null;
  const samples = readTrust === 'cached' ? [] : readSamples;
  const { burstBytesPerSecond, falls } = shapeOf(samples);
  return { bytesPerSecond: burstBytesPerSecond, drop: falls[0] ?? null, samples: toStoredCurve(samples) };
}

export function concludeSustain(
  record: SustainRecord,
  circumstances: Circumstances,
  elapsedSeconds: number,
): SustainResult & Outcome {
  const { wishes, usualCacheBytes } = circumstances;
  const trust = record.trust ?? 'unverified';
  const shape = shapeOf(trust === 'cached' ? [] : record.samples);
  const [fall] = shape.falls;
  const [cause, causeEvidence] = fall ? causeOf(record, fall) : ['unknown' as const, null];
  const drops = shape.falls.map((each) => ({ ...each, cause: each === fall ? cause : ('unknown' as const) }));
  const fullSpeed = record.repeats.filter(({ paceBytesPerSecond }) => paceBytesPerSecond === null);
  const result: SustainResult = {
    burstBytesPerSecond: shape.burstBytesPerSecond,
    drop: drops[0] ?? null,
    drops,
    atLeastBytes: fall || shape.steadyBytes === 0 ? null : shape.steadyBytes,
    usualCacheBytes,
    slope: fall ? null : slopeOf(record, shape, circumstances.heldBytes),
    causeEvidence,
    recoverySeconds: fall && wishes.recovery ? recoverySecondsOf(fullSpeed, fall.afterBytes) : null,
    samples: toStoredCurve(record.samples),
    temperatures: record.temperatures,
    repeats: record.repeats,
    longRead: longReadOf(record),
    elapsedSeconds,
    ioMode: record.ioMode,
    depth: record.depth,
    stopReason: record.stopReason,
  };
  return {
    ...result,
    ...wordsFor(result, wishes),
    bytesWritten: record.bytesWritten,
    trust,
    findings: findingsOf(result, record, circumstances, shape.longestStallSeconds),
  };
}
