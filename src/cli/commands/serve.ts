import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { BadInput } from '../../engine/core/bad-input.ts';
import { addressesOf } from '../addresses.ts';
import { wholeNumber } from '../options.ts';
import { publishedPath } from '../site-files.ts';
import { print, systemProblem } from '../terminal.ts';

/** Browsers keep saves by address, so the port never changes by itself. */
const DEFAULT_PORT = 5550;
const SITE_FROM_BUNDLE = '../site';
const NOT_FOUND = 404;

interface Options {
  port: number;
  host: string;
  open: boolean;
}

/** Node would take an empty host to mean every network. */
function hostName(text: string): string {
  if (text === '') throw new InvalidArgumentError('Expected a name or an address.');
  return text;
}

async function serve({ port, host, open: openBrowser }: Options): Promise<void> {
  const site = fileURLToPath(new URL(SITE_FROM_BUNDLE, import.meta.url));
  const send = sirv(site, {
    // Files are looked up on each request, so that rebuilding the site does not bring the server down.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    // When it looks files up on each request, sirv follows links and gives out hidden files.
    const path = publishedPath(site, request.url ?? '');
    if (path === undefined) {
      response.writeHead(NOT_FOUND).end();
      return;
    }
    request.url = encodeURI(path);
    // sirv throws on a backwards range. Nothing here is streamed, and a server may ignore the header.
    delete request.headers.range;
    send(request, response);
  });
  server.listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    throw new BadInput(
      `cannot serve on ${host}, port ${port}: ${systemProblem(error)}. Try another --port or --host.`,
    );
  }

  const bound = server.address() as AddressInfo;
  const { local, onNetwork } = addressesOf(host, bound.port, networkInterfaces());
  await print([`Fivefold is at ${local}`, ...onNetwork.map((url) => `On your network: ${url}`)].join('\n'));
  if (openBrowser) {
    await open(local).catch(() => console.error('No browser could be opened; use the address above.'));
  }
}

export const serveCommand = new Command('serve')
  .description('serve the games, and print the address')
  .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
  .option(
    '--host <host>',
    'the address to listen on; 0.0.0.0 lets a phone on your network in',
    hostName,
    '127.0.0.1',
  )
  .option('--no-open', 'do not open a browser')
  .action(serve);
