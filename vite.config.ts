import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: './',
  build: {
    outDir: 'dist/site',
    // The content security policy allows no fonts as data URLs.
    assetsInlineLimit: (file) => (/\.woff2?$/.test(file) ? false : undefined),
  },
});
