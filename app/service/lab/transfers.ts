// Short timed transfers for the tests that compare connections.
import type { Phase, Sample } from '../../domain/check/measurement';
import { Problem } from '../../domain/problem';
import { type Session, toPhase, type TransferLimits } from '../session';

export const WARM_UP_SECONDS = 0.3;

/** Throws if it failed or was interrupted, as a cut-off transfer must not be compared with a whole one. */
export async function timeTransfer(
  session: Session,
  name: Phase['name'],
  limits: TransferLimits,
  signal: AbortSignal,
): Promise<Phase> {
  const samples: Sample[] = [];
  const transfer = await session.call(name === 'read' ? 'read' : 'write', limits, (sample) => {
    if (sample.seconds > (samples.at(-1)?.seconds ?? 0)) samples.push(sample);
  });
  signal.throwIfAborted();
  if (transfer.failure) throw new Problem(transfer.failure.code, transfer.failure.message);
  if (transfer.stopReason === 'low-space' && transfer.bytes === 0)
    throw new Problem('no-space', 'The volume’s free space ran out. Free some space and try again.');
  return toPhase(name, limits.depth, samples, transfer, false);
}
