// What discovery and history know of a volume that is about to be written to.
import { volumeAt } from '../domain/devices/lookup';
import { seenAt } from '../domain/diagnosis/seen';
import { warningsBeforeWriting } from '../domain/diagnosis/write-warnings';
import type { Target } from '../domain/lab/outcome';
import type { History } from './history';
import type { Discovery } from './ports';

export async function identify(discovery: Discovery, target: Target): Promise<Target> {
  return { ...target, fingerprint: volumeAt(await discovery.devices(), target.volume)?.fingerprint ?? null };
}

/** `target` has been identified. */
export async function warningsFor(
  { discovery, history }: { discovery: Discovery; history: History },
  target: Target,
): Promise<string[]> {
  const [devices, earlierRuns] = await Promise.all([discovery.devices(), history.runsOn(target)]);
  return warningsBeforeWriting(target, earlierRuns, seenAt(devices, target.volume));
}
