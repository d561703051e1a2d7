// npm runs this after `npm ci` or `npm install` in a checkout, before `npm pack`, and on an install from git.
import fs from 'node:fs';
import { inRoot, whenStale } from './lib/project.js';
import { buildAll, install, PACKAGES_STEP } from './lib/setup.js';

/** With these, scripts/install-engine.js can compile the engine where the package is installed. */
function copyHeaders() {
  fs.rmSync(inRoot('dist/include'), { recursive: true, force: true });
  fs.mkdirSync(inRoot('dist/include'));
  for (const folder of ['node_modules/node-addon-api', 'node_modules/node-api-headers/include']) {
    for (const name of fs.readdirSync(inRoot(folder)).filter((entry) => entry.endsWith('.h')))
      fs.copyFileSync(inRoot(folder, name), inRoot('dist/include', name));
  }
}

/** Nothing says which source a cross-built engine came from, so none may enter the package. */
function removeOtherSystemsEngines() {
  if (!fs.existsSync(inRoot('dist/native'))) return;
  for (const name of fs.readdirSync(inRoot('dist/native'))) {
    if (name !== `${process.platform}-${process.arch}`)
      fs.rmSync(inRoot('dist/native', name), { recursive: true });
  }
}

if (!process.env.STORAGE_ADVISOR_INSTALLING) {
  if (!fs.existsSync(inRoot('node_modules/vite'))) await whenStale(PACKAGES_STEP, install);
  // npm has just installed the packages, so `npm start` need not do it again.
  else if (/^(ci|install)$/.test(process.env.npm_command ?? ''))
    await whenStale(PACKAGES_STEP, async () => {});
  await buildAll();
  copyHeaders();
  removeOtherSystemsEngines();
}
