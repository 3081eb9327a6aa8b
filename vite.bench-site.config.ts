import { defineConfig } from 'vite';
import site from './vite.config.ts';

// The benchmarks' pages, built as the site is, and kept out of dist/, which is what gets published.
export default defineConfig({
  ...site,
  logLevel: 'error',
  build: {
    ...site.build,
    outDir: 'node_modules/.cache/bench-site',
    rolldownOptions: { input: ['bench/collision.html', 'bench/play.html'] },
  },
});
