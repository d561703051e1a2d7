import { seenAt } from '../domain/diagnosis/seen';
import { warningsBeforeWriting } from '../domain/diagnosis/write-warnings';
import type { Target } from '../domain/lab/outcome';
import type { History } from './history';
import type { Discovery } from './ports';

export async function warningsFor(
  { discovery, history }: { discovery: Discovery; history: History },
  target: Target,
): Promise<string[]> {
  const [devices, earlierRuns] = await Promise.all([discovery.devices(), history.runsOn(target.volume)]);
  return warningsBeforeWriting(target, earlierRuns, seenAt(devices, target.volume));
}
