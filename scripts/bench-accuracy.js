// Measures `check` against simulated drives of known speed. Run nothing else meanwhile.
import { needSimdrive, timeCommand } from './lib/bench.js';
import { mountSimdrive } from './lib/simdrive.js';

const RUNS = 5;
const TARGET = { error: 0.05, seconds: 10 };
const DRIVES = [
  { read: 4, write: 4, fs: 'ext4' },
  { read: 38, write: 12, fs: 'ext4' },
  { read: 130, write: 110, fs: 'ext4' },
  { read: 260, write: 275, fs: 'ext4' },
  { read: 200, write: 150, fs: 'xfs' },
  { read: 200, write: 150, fs: 'btrfs' },
];

/** @param {string} folder */
async function timeCheck(folder) {
  const { result, seconds } = await timeCommand(['check', folder]);
  return { .../** @type {{ readBytesPerSecond: number, writeBytesPerSecond: number }} */ (result), seconds };
}

/** @param {number[]} ratios */
const spread = (ratios) => `${Math.min(...ratios).toFixed(3)} to ${Math.max(...ratios).toFixed(3)}`;

await needSimdrive();
console.log(
  '| Set read / write, MB/s | Format | Read ÷ set | Write ÷ set | Longest run |\n| --- | --- | --- | --- | --- |',
);

for (const { read, write, fs: format } of DRIVES) {
  const drive = await mountSimdrive(
    `--size 3000 --read ${read} --write ${write} --fs ${format} --noise 0.3 --compress 1`,
  );
  try {
    const results = [];
    for (let index = 0; index < RUNS; index += 1) results.push(await timeCheck(drive.folder));
    const readRatios = results.map((result) => result.readBytesPerSecond / (read * 1e6));
    const writeRatios = results.map((result) => result.writeBytesPerSecond / (write * 1e6));
    const longestSeconds = Math.max(...results.map((result) => result.seconds));
    const isMiss =
      longestSeconds > TARGET.seconds ||
      [...readRatios, ...writeRatios].some((ratio) => Math.abs(ratio - 1) > TARGET.error);
    console.log(
      `| ${read} / ${write} | ${format} | ${spread(readRatios)} | ${spread(writeRatios)} | ${longestSeconds.toFixed(1)} s |${isMiss ? ' MISSED' : ''}`,
    );
    if (isMiss) process.exitCode = 1;
  } finally {
    await drive.unmount();
  }
}
