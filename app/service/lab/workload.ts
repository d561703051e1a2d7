// Timed files and passes in one folder: native/binding/workload_instrument.cpp.
import type { Timing } from '../../domain/bench/timing';
import type { Sample } from '../../domain/check/measurement';
import { driveOf, volumeAt } from '../../domain/devices/lookup';
import type { Target } from '../../domain/lab/outcome';
import { type Failure, Problem } from '../../domain/problem';
import type { Discovery, Instrument } from '../ports';

export type Timed = Timing & { failure: Failure | null };
type Method<Options> = { options: Options; progress: Sample; result: Timed };

export type WorkloadApi = {
  name: 'workload';
  options: { reserveBytes: number; usesThreads: boolean };
  methods: {
    describe: { options: object; progress: never; result: { wantsFilePerWriter: boolean } };
    /** The last file's flush also empties the drive's own cache, where the system tells the two apart. */
    addFile: Method<{ bytes: number; blockBytes: number; maxSeconds: number; isLast: boolean }>;
    readFile: Method<{ index: number; blockBytes: number }>;
    pass: Method<{
      isWrite: boolean;
      isRandom: boolean;
      blockBytes: number;
      depth: number;
      maxBytes: number;
      maxSeconds: number;
    }>;
  };
};
export type WorkloadInstrument = Instrument<WorkloadApi>;

export function throwIfBroken(failure: Failure | null, signal: AbortSignal): void {
  signal.throwIfAborted();
  if (failure) throw new Problem(failure.code, failure.message);
}

export function ranOutOfSpace(): Problem {
  return new Problem('no-space', 'The volume’s free space ran out. Free some space and try again.');
}

export function memoryWarnings({ volume }: Target): string[] {
  return volume.kind === 'memory' ? ['This folder is kept in memory, so no drive will be measured.'] : [];
}

/** The raw rate of its link. Looked up only behind a driver, since elsewhere the disk counters decide. */
export async function linkBytesPerSecondOf(discovery: Discovery, { volume }: Target): Promise<number | null> {
  if (volume.kind !== 'indirect') return null;
  const devices = await discovery.devices();
  const bitsPerSecond = driveOf(devices, volumeAt(devices, volume))?.link.bitsPerSecond;
  return bitsPerSecond ? bitsPerSecond / 8 : null;
}
