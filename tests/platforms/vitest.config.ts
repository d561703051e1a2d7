// For scripts/test-fake-macos.js and scripts/test-sanitizers.js, which run beside `npm test`.
import { defineConfig } from 'vitest/config';
import usual from '../vitest.config.ts';

// Vitest itself has started by now, so only its workers get the sanitizer.
const sanitizer = process.env.TEST_PRELOAD;
if (sanitizer) process.env.LD_PRELOAD = sanitizer;

export default defineConfig({
  test: {
    ...usual.test,
    exclude: [],
    setupFiles: ['tests/support/setup.ts', ...(sanitizer ? ['tests/platforms/preload-engines-only.ts'] : [])],
    pool: 'forks',
    cache: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
