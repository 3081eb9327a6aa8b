import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: ['src/**/*.test.ts', 'suite/**/*.test.ts'],
    allowOnly: false,
    isolate: false,
    setupFiles: ['suite/before-each-file.ts'],
    // The default leaves a core free, which on two cores means one worker.
    maxWorkers: '100%',
    // These only stop a hang. No test's verdict depends on how fast the machine is.
    testTimeout: mode === 'full' ? 3_600_000 : 120_000,
    hookTimeout: 120_000,
  },
}));
