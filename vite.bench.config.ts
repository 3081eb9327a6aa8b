import { defineConfig } from 'vite';
import cli from './vite.cli.config.ts';

// Benchmarks are bundled as the command is, and kept out of dist/, which is what gets published.
export default defineConfig({
  ...cli,
  logLevel: 'warn',
  build: {
    ...cli.build,
    outDir: 'node_modules/.cache/bench',
    rolldownOptions: { input: { guns: 'bench/guns.ts' }, output: { entryFileNames: '[name].mjs' } },
  },
});
