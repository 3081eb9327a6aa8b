import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

/** Not the game's own port, so that the tests can run while someone plays. */
const port = process.env.FIVEFOLD_TEST_PORT ?? '5551';
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  outputDir: `test-results/${port}`,
  workers: 2,
  fullyParallel: true,
  // A test tagged so repeats, slowly, what others cover.
  grepInvert: process.env.FIVEFOLD_PLAN === 'full' ? undefined : /@full/,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // Playwright itself turns off background networking, updates, sync and the first-run screen.
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
  webServer: { command: `node dist/cli/fivefold.js serve --no-open --port ${port}`, url: baseURL },
});
