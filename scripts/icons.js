// Draws the app's PNG icons from public/icon.svg.

import './install.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from './find-browser.js';
import { ROOT } from './shell.js';

const { chromium } = await import('@playwright/test');

const rounded = readFileSync(join(ROOT, 'public/icon.svg'), 'utf8');
/** A launcher cuts its own shape from this one, and keeps only the middle four fifths for certain. */
const maskable = rounded
  .replace('viewBox="0 0 128 128"', 'viewBox="-16 -16 160 160"')
  .replace(/<rect [^>]*? fill/, '<rect x="-16" y="-16" width="160" height="160" fill');

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const [name, svg, side] of [
  ['192', rounded, 192],
  ['512', rounded, 512],
  ['maskable', maskable, 512],
]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(
    `<style>body { margin: 0 } svg { width: 100vw; height: 100vh; display: block }</style>${svg}`,
  );
  await page.screenshot({ path: join(ROOT, `public/icon-${name}.png`), omitBackground: true });
}
await browser.close();
