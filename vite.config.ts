import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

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

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: './',
  plugins: [contentSecurityPolicy, packSchemas],
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licences.md' },
    // The content security policy allows no fonts as data URLs.
    assetsInlineLimit: (file) => (/\.woff2?$/.test(file) ? false : undefined),
  },
});
