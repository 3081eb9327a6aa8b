// A Chromium, and the benchmarks' pages served to it.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';

const PAGES = 'node_modules/.cache/bench-site';
/** Script time does not depend on the size, and emulated WebGL's own time does. */
export const SMALL = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 0.5 };
export const DESKTOP = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 };

export interface Lab {
  browser: Browser;
  /** A page with no cache and no saves. Any error on it fails the benchmark. */
  newPage(screen: typeof SMALL): Promise<Page>;
  close(): Promise<void>;
}

export async function openLab(): Promise<Lab> {
  const pages = sirv(PAGES, {
    // Only an isolated page has a clock finer than a tenth of a millisecond.
    setHeaders(response) {
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    },
  });
  const server = createServer(pages).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/bench/`;
  const browser = await chromium.launch({
    executablePath: process.env.FIVEFOLD_BROWSER || undefined,
    args: ['--disable-gpu', '--disable-quic'],
  });
  return {
    browser,
    async newPage(screen) {
      const page = await browser.newPage({ baseURL, ...screen });
      page.setDefaultTimeout(300_000);
      page.on('pageerror', (error) => {
        throw error;
      });
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).last();
}

/** The games turn down WebGL that they know to be emulated. Players have the real thing, so it is what is measured. */
export async function allowWebgl(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    prototype.getExtension = new Proxy(prototype.getExtension, {
      apply: (get, gl, [name]) =>
        name === 'WEBGL_debug_renderer_info' ? null : Reflect.apply(get, gl, [name]),
    });
  });
}

export async function watchReplay(page: Page, bytes: Uint8Array): Promise<void> {
  await page.goto('play.html');
  await button(page, 'Credits').waitFor();
  await page.evaluate((base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'run.ffreplay'),
    );
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, Buffer.from(bytes).toString('base64'));
  await page.getByRole('slider', { name: 'Timeline' }).waitFor();
}
