import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

export const FULL_RUN = process.env.FIVEFOLD_PLAN === 'full';

function hideWebgl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** The game turns down WebGL that it knows to be emulated. */
function hideRendererName() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
  };
}

function keepAudioAsleep() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      void this.suspend();
    }

    override async resume() {}
  };
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Every test also fails on an uncaught error, a console error, or a request to another origin. */
export const test = base.extend({
  /** With no GPU, WebGL is slow to test. Most tests go without it, and so use the game's 2D canvas instead. */
  webgl: [false, { option: true }],

  /** Sound and decorative motion take half of a page's processor time, so most sampled tests go without. */
  lively: [FULL_RUN, { option: true }],

  /** Those that a test brings about. */
  expectedErrors: [undefined, { option: true }],

  async contextOptions({ contextOptions, lively }, use) {
    await use({ ...contextOptions, reducedMotion: lively ? 'no-preference' : 'reduce' });
  },

  async context({ context, baseURL, webgl, lively, expectedErrors }, use) {
    if (!lively) await context.addInitScript(keepAudioAsleep);
    await context.addInitScript(webgl ? hideRendererName : hideWebgl);
    const problems: string[] = [];
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('request', (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(baseURL ?? '')) problems.push(`a request to ${url}`);
    });
    await use(context);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).last();
}

export function dialog(page: Page, name: string) {
  return page.getByRole('dialog', { name, exact: true });
}

/** Waits out the moment in which a choice ignores presses. */
export async function choice(page: Page, name: string) {
  await expect(dialog(page, name)).toBeVisible();
  await page.waitForTimeout(450);
  return dialog(page, name);
}

export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

export function cardOnShelf(page: Page, title: string) {
  return page.locator('.game-card', { has: page.getByText(title, { exact: true }) });
}

/** Turns the shelf to a game with the keys, wherever its card is, and returns the button that plays it. */
export async function chooseOnShelf(page: Page, title: string) {
  const offset = await cardOnShelf(page, title).evaluate(({ style }) =>
    Number(style.getPropertyValue('--offset')),
  );
  for (let turn = 0; turn < Math.abs(offset); turn++)
    await button(page, /^Play /).press(offset < 0 ? 'ArrowLeft' : 'ArrowRight');
  return button(page, `Play ${title}`);
}

export async function openSettings(page: Page, tab: string) {
  await button(page, 'Settings').click();
  await button(page, tab).click();
}

export function dropFile(page: Page, name: string, contents: string | Uint8Array) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0))], file.name),
      );
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, base64: Buffer.from(contents).toString('base64') },
  );
}
