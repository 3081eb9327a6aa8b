import { defineConfig } from 'vite';
import cli from './vite.cli.config.ts';

// Benchmarks are bundled as the command is, and kept out of dist/, which is what gets published.
export default defineConfig({
  ...cli,
  logLevel: 'warn',
  ssr: { ...cli.ssr, external: ['@playwright/test'] },
  build: {
    ...cli.build,
    outDir: 'node_modules/.cache/bench',
    rolldownOptions: {
      input: { main: 'bench/main.ts', guns: 'bench/guns.ts', 'read-one': 'bench/files/read-one.ts' },
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' },
    },
  },
});
