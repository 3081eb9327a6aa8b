import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

/** Not the game's own port, so that the tests can run while someone plays. */
const port = process.env.FIVEFOLD_TEST_PORT ?? '5551';
const baseURL = `http://127.0.0.1:${port}/`;

/** Chromium loads these for each test's window, at a cost of about a second, though no test sees them. */
const UNSEEN_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];
/** Chromium heeds only the last `--disable-features`, so what Playwright turns off must be named again. */
const DISRUPTIVE_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

export default defineConfig({
  testDir: 'e2e',
  testMatch: process.env.FIVEFOLD_PLAN === 'screenshots' ? 'screenshots.ts' : '*.spec.ts',
  outputDir: `test-results/${port}`,
  workers: 2,
  fullyParallel: true,
  // A test tagged so is a slow variant of one that always runs, or checks a corner.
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
    // Keeping the whole site would cost each test a second. Those of offline play allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // Playwright itself turns off background networking, updates, sync and the first-run screen.
      args: [
        '--disable-gpu',
        '--disable-quic',
        // For a page that is on plain HTTP, and not on localhost.
        '--host-resolver-rules=MAP *.test 127.0.0.1',
        `--disable-features=${[...UNSEEN_FEATURES, ...DISRUPTIVE_FEATURES]}`,
      ],
    },
  },
  webServer: { command: `node dist/cli/fivefold.js serve --no-open --port ${port}`, url: baseURL },
});
