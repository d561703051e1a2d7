import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These need a special engine or system. See docs/platforms.md.
    exclude: ['tests/platforms/**'],
    setupFiles: ['tests/support/setup.ts'],
    // Tests that measure share one drive.
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  },
});
