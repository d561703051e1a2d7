// Measures `pair` on simulated drives that share a link, and on ones that do not. Run nothing else meanwhile.
import path from 'node:path';
import { needSimdrive, scratchFolder, timeCommand } from './lib/bench.js';
import { mountSimdrive } from './lib/simdrive.js';

const TARGET_ERROR = 0.07;
const CASES = [
  { speeds: [200, 200], link: 250 },
  { speeds: [150, 100], link: 180 },
  { speeds: [100, 100], link: 40 },
  { speeds: [200, 200], link: Infinity },
  { speeds: [250, 30], link: Infinity },
];

await needSimdrive();
console.log('| Drives, MB/s | Link | Reading ÷ set | Writing ÷ set | Each way ÷ set | Shares |');
console.log('| --- | --- | --- | --- | --- | --- |');

for (const { speeds, link } of CASES) {
  const isShared = Number.isFinite(link);
  const sharing = isShared ? ` --link ${path.join(scratchFolder(), 'link')} --link-speed ${link}` : '';
  const drives = [];
  try {
    for (const speed of speeds)
      drives.push(await mountSimdrive(`--size 1500 --read ${speed} --write ${speed} --noise 0.2${sharing}`));
    const { result } = await timeCommand(['pair', ...drives.map(({ folder }) => folder)]);
    const { together, sharesLink } =
      /** @type {{ together: Record<string, number>, sharesLink: boolean }} */ (result);
    const bothWays = speeds.reduce((sum, speed) => sum + Math.min(speed, link), 0);
    const oneWay = Math.min(link, bothWays);
    const ratios = Object.entries({ read: oneWay, write: oneWay, mixed: bothWays }).map(
      ([way, megabytes]) => (together[`${way}BytesPerSecond`] ?? 0) / (megabytes * 1e6),
    );
    const isMiss = sharesLink !== isShared || ratios.some((ratio) => Math.abs(ratio - 1) > TARGET_ERROR);
    const cells = [
      speeds.join(' and '),
      isShared ? link : 'None',
      ...ratios.map((ratio) => ratio.toFixed(3)),
      sharesLink,
    ];
    console.log(`| ${cells.join(' | ')} |${isMiss ? ' MISSED' : ''}`);
    if (isMiss) process.exitCode = 1;
  } finally {
    for (const drive of drives) await drive.unmount();
  }
}
