// The size sweep: write every file, then read every file.
import type { Sample } from '../../domain/check/measurement';
import type { OptionsOf } from '../../domain/lab/kinds';
import { concludeSweep, type SweepLog, type SweepResult } from '../../domain/sweep/conclude';
import { announceSweep, planSweep } from '../../domain/sweep/plan';
import { GB } from '../../domain/units';
import { refuseReadOnly } from '../engines';
import { lastWriteSpeed } from './earlier-writes';
import type { Runner } from './runner';
import {
  linkBytesPerSecondOf,
  memoryWarnings,
  ranOutOfSpace,
  throwIfBroken,
  type WorkloadApi,
} from './workload';

// Large enough for the fastest drives at one request at a time, and two seconds on the slowest.
const BLOCK_BYTES = 8 * 1024 * 1024;
const NO_TIME_LIMIT_SECONDS = Number.MAX_SAFE_INTEGER;
const SHORT_SWEEP_BYTES = 5 * GB;

export const planSweepRun: Runner<OptionsOf<'sweep'>, SweepResult> = async (planning) => {
  const { options, targets, catalog, discovery, earlierRuns } = planning;
  const [target] = targets;
  if (!target) throw new Error('The sweep was given no folder.');
  refuseReadOnly(target);
  const { folder, volume } = target;
  const plan = planSweep(options.maxWriteBytes, volume, Math.random);
  const shorter = { label: 'Scale it down to 5 GB', options: { maxWriteBytes: SHORT_SWEEP_BYTES } };
  return {
    maxWriteBytes: plan.totalBytes,
    announcement: announceSweep(catalog, plan, lastWriteSpeed(await earlierRuns(target))),
    warnings: memoryWarnings(target),
    offers: plan.totalBytes > SHORT_SWEEP_BYTES ? [shorter] : [],
    async run({ open, signal, report }) {
      const setting = { plan, volume, linkBytesPerSecond: await linkBytesPerSecondOf(discovery, target) };
      const log: SweepLog = { write: [], read: [], bytesWritten: 0, stopReason: null };
      const soFar = (): ReturnType<typeof concludeSweep> => concludeSweep(setting, log);
      let movedBytes = 0;
      const show = (activity: string, bytes = 0): void =>
        report({ progress: (movedBytes + bytes) / (2 * plan.totalBytes), activity, soFar });
      const showWriting = ({ bytes }: Pick<Sample, 'bytes'>): void => {
        log.bytesWritten = movedBytes + bytes;
        show('Writing', bytes);
      };

      const opening = { reserveBytes: plan.reserveBytes, usesThreads: false };
      const instrument = await open<WorkloadApi>('workload', folder, opening);
      for (const [index, bytes] of plan.fileBytes.entries()) {
        const isLast = index === plan.fileBytes.length - 1;
        const request = { bytes, blockBytes: BLOCK_BYTES, maxSeconds: NO_TIME_LIMIT_SECONDS, isLast };
        const { failure, ...timing } = await instrument.call('addFile', request, showWriting);
        showWriting({ bytes: timing.issuedBytes });
        throwIfBroken(failure, signal);
        if (timing.stopReason === 'low-space') break;
        log.write.push(timing);
        movedBytes += bytes;
      }
      if (log.write.length === 0) throw ranOutOfSpace();

      // Oldest first, so that the drive's own memory no longer holds the file.
      for (const index of log.write.keys()) {
        show('Reading');
        const { failure, ...timing } = await instrument.call(
          'readFile',
          { index, blockBytes: BLOCK_BYTES },
          ({ bytes }) => show('Reading', bytes),
        );
        throwIfBroken(failure, signal);
        log.read.push(timing);
        movedBytes += timing.bytes;
      }
      log.stopReason = log.write.length < plan.fileBytes.length ? 'low-space' : 'finished';
      return soFar();
    },
  };
};
