// What a Time Machine log says about speed.
import { mean } from 'simple-statistics';
import { z } from 'zod';
import { Problem } from '../problem';
import { type LogEntry, readLogEntries } from './log-entries';
import { findStretches, type Interval, intervalSchema, stretchSchema, totalOf } from './stretches';

export const LOG_COMMAND = `log show --info --last 12h --predicate 'subsystem == "com.apple.TimeMachine"' | grep -A12 -E 'Copied .* of|CopyProgress|Starting.* backup'`;

const USUAL_INTERVAL_SECONDS = 300;
const GAP_BETWEEN_BACKUPS_SECONDS = 45 * 60;

export const logSummarySchema = z.object({
  entryCount: z.number(),
  skippedCount: z.number(),
  /** The time between its entries, without the gaps between backups. Null unless two of them have times. */
  seconds: z.number().nullable(),
  /** Over `seconds`. Without that, as the log itself states. */
  bytesPerSecond: z.number().nullable(),
  itemsPerSecond: z.number().nullable(),
  /** At its last entry. */
  copiedBytes: z.number(),
  copiedItems: z.number(),
  remainingBytes: z.number().nullable(),
  intervals: z.array(intervalSchema),
  stretches: z.array(stretchSchema),
});
export type LogSummary = z.infer<typeof logSummarySchema>;

function intervalsOf(entries: LogEntry[], isTimed: boolean): Interval[] {
  const intervals: Interval[] = [];
  let [from] = entries;
  let [backup, startSeconds] = [0, 0];
  for (const to of entries.slice(1)) {
    if (!from) break;
    const seconds = isTimed ? (to.atSeconds ?? 0) - (from.atSeconds ?? 0) : USUAL_INTERVAL_SECONDS;
    if (seconds === 0) continue;
    const [bytes, items] = [to.copiedBytes - from.copiedBytes, to.copiedItems - from.copiedItems];
    const isAfterGap = seconds > GAP_BETWEEN_BACKUPS_SECONDS && to.totalItems !== from.totalItems;
    if (to.followsStart || isAfterGap || Math.min(seconds, bytes, items) < 0) {
      backup += 1;
    } else {
      const unchangedItems = Math.max(0, to.unchangedItems - from.unchangedItems);
      const place = { backup, clock: from.clock, path: to.path, currentBytes: to.currentBytes };
      intervals.push({ startSeconds, seconds, bytes, items, unchangedItems, ...place });
      startSeconds += seconds;
    }
    from = to;
  }
  return intervals;
}

export function summarizeLog(text: string): LogSummary {
  const { entries: all, skippedCount } = readLogEntries(text);
  const timed = all.filter((entry) => entry.atSeconds !== null);
  const entries = timed.length > 1 ? timed : all;
  const last = entries.at(-1);
  if (!last) {
    throw new Problem(
      'bad-input',
      `This holds no whole Time Machine progress entry. It writes one about every five minutes of a long backup. To get them, run this in Terminal: ${LOG_COMMAND}`,
    );
  }
  const intervals = intervalsOf(entries, entries === timed);
  const seconds = entries === timed && intervals.length > 0 ? totalOf(intervals, 'seconds') : null;
  function perSecond(key: 'bytes' | 'items', statedKey: keyof LogEntry & `stated${string}`): number | null {
    const stated = entries.flatMap((entry) => entry[statedKey] ?? []);
    if (seconds !== null) return totalOf(intervals, key) / seconds;
    return stated.length > 0 ? mean(stated) : null;
  }
  return {
    entryCount: entries.length,
    skippedCount: skippedCount + all.length - entries.length,
    seconds,
    bytesPerSecond: perSecond('bytes', 'statedBytesPerSecond'),
    itemsPerSecond: perSecond('items', 'statedItemsPerSecond'),
    copiedBytes: last.copiedBytes,
    copiedItems: last.copiedItems,
    remainingBytes: last.totalBytes === null ? null : Math.max(0, last.totalBytes - last.copiedBytes),
    intervals: intervals.map((interval) => intervalSchema.parse(interval)),
    stretches: findStretches(intervals),
  };
}
