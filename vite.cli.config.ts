import { defineConfig } from 'vite';

// Everything is bundled, so the installed command has no dependencies.
export default defineConfig({
  publicDir: false,
  // The package's default entry is a UMD wrapper, whose inner requires a bundler cannot follow.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: {
        fivefold: 'src/cli/main.ts',
        'run-player': 'src/cli/balance/worker.ts',
        'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
      },
      // Chunks sit beside the entry, because some find the site and the worker by their own URL.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
