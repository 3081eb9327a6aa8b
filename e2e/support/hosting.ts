// A static host that is not Fivefold's own server, with the site in a sub-folder.

import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base } from './fixtures.ts';

const FOLDER = 'arcade/five fold';

export const test = base.extend({
  /** The browser takes any name under `.test` to be this machine, and trusts it as little as a phone would. */
  hostName: ['127.0.0.1', { option: true }],

  async host({ hostName }, use, { outputDir }) {
    const site = join(outputDir, FOLDER);
    cpSync('dist/site', site, { recursive: true });
    const server = createServer(sirv(outputDir, { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const edit = (file, from, to) =>
      writeFileSync(join(site, file), readFileSync(join(site, file), 'utf8').replace(from, to));
    const stop = () => {
      server.close();
      server.closeAllConnections();
    };
    await use({
      address: `http://${hostName}:${server.address().port}/${encodeURI(FOLDER)}/`,
      stop,
      /** Puts up another version, which can be told by its page's `data-version`. */
      publish(version: string) {
        edit('index.html', '<html ', `<html data-version="${version}" `);
        edit('sw.js', /(?<=url:"index\.html",revision:")/, version);
      },
    });
    stop();
  },

  baseURL: ({ host }, use) => use(host.address),
});
