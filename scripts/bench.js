// Runs every benchmark, or those named. Run nothing else meanwhile.
import fs from 'node:fs';
import { inRoot, run } from './lib/project.js';

const all = fs.readdirSync(inRoot('scripts')).flatMap((file) => /^bench-(.+)\.js$/.exec(file)?.[1] ?? []);
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark “${unknown}”. Give any of: ${all.join(', ')}.`);

for (const name of named.length > 0 ? named : all) {
  console.log(`\n## ${name}`);
  const { exitCode } = await run([process.execPath, `scripts/bench-${name}.js`], { stdio: 'inherit' });
  if (exitCode !== 0) process.exitCode = 1;
}
