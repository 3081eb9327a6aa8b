import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runAside } from './shell.js';

const SHARED_SOURCES = ['src', 'package.json', 'package-lock.json', 'tsconfig.json'];

export const SITE = {
  name: 'site',
  config: 'vite.config.ts',
  sources: ['index.html', 'public', 'examples/packs', 'schemas'],
};
export const CLI = { name: 'cli', config: 'vite.cli.config.ts', sources: [] };

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesIn(join(path, name)));
}

/** Contents are compared and not dates, which a checkout or a copy can set to anything. */
function fingerprintOf({ config, sources }) {
  const hash = createHash('sha256');
  for (const file of [config, ...sources, ...SHARED_SOURCES].flatMap(filesIn).sort()) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

export function buildIfStale(bundle) {
  // Every build empties its folder, so a failed one leaves no stamp.
  const stamp = join(ROOT, 'dist', bundle.name, '.fingerprint');
  const fingerprint = fingerprintOf(bundle);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  runAside(`Building dist/${bundle.name}…`, `npx vite build --config ${bundle.config} --logLevel warn`);
  writeFileSync(stamp, fingerprint);
}
