import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const POLICY = [
  "default-src 'self'",
  // GetWithIt!'s physics is WebAssembly. This allows that, and still no `eval`.
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  // With its inspector attached, Chromium checks a reused image against this, and would log a false violation.
  "connect-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. The development server injects styles, so goes without. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** So that a pack's "$schema" can be an address of wherever the games are played. */
const packSchemas: Plugin = {
  name: 'pack-schemas',
  generateBundle() {
    const folder = new URL('schemas/', import.meta.url);
    for (const name of readdirSync(folder))
      this.emitFile({
        type: 'asset',
        fileName: `schemas/${name}`,
        source: readFileSync(new URL(name, folder)),
      });
  },
};

const INK = '#1d1233';

const offlineApp = VitePWA({
  // A new version waits until the player asks for it, or has closed every tab. `platform/offline.ts` registers it.
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Fivefold',
    short_name: 'Fivefold',
    display: 'standalone',
    theme_color: INK,
    background_color: INK,
    categories: ['games'],
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2,md}'],
    // GetWithIt!'s physics is one script, and larger than the default allows.
    maximumFileSizeToCacheInBytes: 4_000_000,
    // Hosts and shared links add queries of their own, and the site reads none.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: './',
  plugins: [contentSecurityPolicy, packSchemas, offlineApp],
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licences.md' },
    // The content security policy allows no fonts as data URLs.
    assetsInlineLimit: (file) => (/\.woff2?$/.test(file) ? false : undefined),
  },
});
