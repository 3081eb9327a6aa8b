import { defineConfig } from 'vitest/config';

// Checks that need more than a checkout has: other JavaScript engines, or npm's registry. Each has its own script.
export default defineConfig({
  test: {
    include: ['suite/**/*.check.ts'],
    allowOnly: false,
    reporters: 'verbose',
    // These only stop a hang.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
