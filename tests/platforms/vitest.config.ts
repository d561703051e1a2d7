// For scripts/test-fake-macos.js and scripts/test-sanitizers.js, which run beside `npm test`.
import { defineConfig } from 'vitest/config';
import usual from '../vitest.config.ts';

// Vitest itself has started by now, so only its workers and their children get the sanitizer.
if (process.env.TEST_PRELOAD) process.env.LD_PRELOAD = process.env.TEST_PRELOAD;

export default defineConfig({
  test: {
    ...usual.test,
    exclude: [],
    pool: 'forks',
    cache: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
