// What discovery and history know of a volume that is about to be written to.
import { volumeAt } from '../domain/devices/lookup';
import type { Devices } from '../domain/devices/model';
import { type Seen, seenAt } from '../domain/diagnosis/seen';
import { warningsBeforeWriting } from '../domain/diagnosis/write-warnings';
import type { Target } from '../domain/lab/outcome';
import type { History } from './history';
import type { Discovery } from './ports';

export type KnownVolume = { target: Target; seen: Seen; warnings: string[] };

export function identify(devices: Devices, target: Target): Target {
  return { ...target, fingerprint: volumeAt(devices, target.volume)?.fingerprint ?? null };
}

export async function lookUpVolume(
  { discovery, history }: { discovery: Discovery; history: History },
  described: Target,
): Promise<KnownVolume> {
  const devices = await discovery.devices();
  const [target, seen] = [identify(devices, described), seenAt(devices, described.volume)];
  return { target, seen, warnings: warningsBeforeWriting(target, await history.runsOn(target), seen) };
}
