// Runs the darwin back end on Linux, with its system calls behind a fake. Needs `npm run build`.
import { buildVariant, testsPassOn } from './lib/engine-variant.js';
import { fakeMacosVariant } from './lib/fake-macos.js';
import { withTempFolder } from './lib/temp-folder.js';

await withTempFolder(async (folder) => {
  const dist = await buildVariant(folder, fakeMacosVariant());
  if (!(await testsPassOn(dist, ['platforms/darwin-']))) process.exitCode = 1;
});
