// Synthetic Time Machine logs. Each step is what five minutes add.
type Step = { mb: number; items: number; path?: string; unchanged?: number; currentGb?: number };

const BACKUP = '/Volumes/Backups of Test Mac/2026-03-01-120000.inprogress';

export const repeat = (count: number, step: Step) => Array<Step>(count).fill(step);
export const NORMAL = { mb: 3000, items: 900, path: '/Data/Users/tester/Pictures/a.jpg' };
export const STILL = { mb: 0, items: 0, path: '/Data/Users/tester/Machines/notes.txt' };
export const CRAWL = { mb: 30, items: 6000, path: '/Data/Users/tester/code/node_modules/a.js' };

function totalsOf(steps: Step[], start: string) {
  const sums = { mb: 500, items: 100, unchanged: 0 };
  return [{ mb: 0, items: 0 }, ...steps].map((step: Step, index) => {
    for (const key of Object.keys(sums)) sums[key] += step[key] ?? 0;
    const time = new Date(Date.parse(`${start}Z`) + index * 300_000).toISOString();
    const stamp = `${time.slice(0, 10)} ${time.slice(11, 19)}.130804+0100`;
    const rates = [(step.mb / 300).toFixed(2), (step.items / 300).toFixed(2)];
    return { ...step, ...sums, stamp, rates, size: `${(sums.mb / 1000).toFixed(2)} GB` };
  });
}

export function oneLineLog(steps: Step[], start = '2026-03-01T12:00:00') {
  return totalsOf(steps, start)
    .map(
      ({ stamp, size, items, rates, path = '/Data/first' }) =>
        `${stamp} 0x1 Info 0x0 510 0 backupd: Copied ${size} of 400 GB, ${items} of 900000 items (~${rates[0]} MB/s, ${rates[1]} items/s). Last path seen: ${BACKUP}${path}\n`,
    )
    .join('');
}

export function copyProgressLog(steps: Step[], start = '2026-03-01T12:00:00') {
  return totalsOf(steps, start)
    .flatMap(({ stamp, size, items, unchanged, rates, path = '/Data/first', currentGb = 0.01 }) => [
      `${stamp} 0x1 Info 0x0 510 0 backupd: (TimeMachine) [com.apple.TimeMachine:CopyProgress] .  .`,
      `\tProgress: 9% done, 3.5%/h, ${rates[0]} MB/s, avg: 7.25 MB/s, ${rates[1]} items/s, avg: 4.50 items/s`,
      `\tCopied: ${items} (l:${size} p:${size}) Propagated: ${unchanged} (l:Zero KB p:Zero KB)`,
      '\tBackup Projected Stats: 900000 items (p:400 GB)',
      `\tCurrent: Zero KB/(l:${currentGb} GB,p:${currentGb} GB) - ${BACKUP}${path}\n`,
    ])
    .join('\n');
}
