import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, writeFiles } from '../../engine/testing/scratch.ts';
import { BUILT_CLI, fivefold, STACK_TRACE } from '../testing/fivefold.ts';

/** Starts the built command beside a small site, with private files just outside it. */
async function serving(words = ['serve', '--no-open']) {
  const folder = scratchFolder({
    'package.json': '{ "type": "module" }',
    'site/index.html': 'the shelf',
    'site/assets/game-1a2b.js': 'play()',
    'site/.fingerprint': 'private',
    'site/.drafts/page.html': 'private',
    'private.txt': 'private',
    'site-notes/private.txt': 'private',
  });
  cpSync(dirname(BUILT_CLI), join(folder, 'cli'), { recursive: true });
  const server = spawn(process.execPath, [join(folder, 'cli/fivefold.js'), ...words, '--port', '0']);
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await exited;
  });

  const [announcement] = await once(createInterface(server.stdout), 'line');
  const { hostname, port } = new URL(announcement.split(' ').at(-1));
  // Unlike fetch, this sends a path as it is written, dots and all.
  const request = async (path, headers = {}) => {
    const [response] = await once(get({ hostname, port, path, headers }), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const sendRaw = (bytes: string) => text(connect(Number(port), hostname).end(bytes));
  return { folder, announcement, port, request, sendRaw };
}

test('with no command it serves the site on loopback, and prints the address', async () => {
  const { announcement, request } = await serving(['--no-open']);
  expect(announcement).toMatch(/^Fivefold is at http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await request('/')).toMatchObject({ status: 200, body: 'the shelf' });
});

test('the page is always checked for updates, and its hashed files never are', async () => {
  const { request } = await serving();
  const page = await request('/');
  expect(page.headers).toMatchObject({ 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' });
  expect(await request('/', { 'if-none-match': page.headers.etag })).toMatchObject({ status: 304 });
  expect((await request('/assets/game-1a2b.js')).headers).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    'content-type': 'text/javascript',
  });
});

test('nothing outside the site is served', async () => {
  const { folder, request } = await serving();
  const paths = [
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/..%5cprivate.txt',
    '/..\\private.txt',
    '/assets\\..\\..\\private.txt',
    '/%252e%252e/private.txt',
    '/%c0%ae%c0%ae/private.txt',
    '//../private.txt',
    '/assets/../../private.txt',
    '/../site-notes/private.txt',
    '/../cli/fivefold.js',
    encodeURI(`/${folder}/private.txt`),
  ];
  for (const path of paths) expect(await request(path), path).toMatchObject({ status: 404, body: '' });
});

test('no hidden file is served', async () => {
  const { request } = await serving();
  const paths = ['/.fingerprint', '/%2efingerprint', '/assets/../.fingerprint', '/.drafts/page.html'];
  for (const path of paths) expect(await request(path), path).toMatchObject({ status: 404, body: '' });
});

test('a link in the site leads nowhere, though the site itself may be one', async () => {
  const { folder, request } = await serving();
  // Unlike other links, a junction needs no privilege on Windows.
  symlinkSync(join(folder, 'site-notes'), join(folder, 'site/notes'), 'junction');
  expect(await request('/notes/private.txt')).toMatchObject({ status: 404, body: '' });

  renameSync(join(folder, 'site'), join(folder, 'elsewhere'));
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'site'), 'junction');
  expect(await request('/?from=chat')).toMatchObject({ status: 200, body: 'the shelf' });
});

test('it outlives malformed requests, and a rebuild of the site', async () => {
  const { folder, request, sendRaw } = await serving();
  const paths = ['/%', '/%00', '/%ed%a0%80', '*', '/assets', '/index.html/', `/${'a'.repeat(5000)}`];
  for (const path of paths) expect(await request(path), path).toMatchObject({ status: 404 });
  expect(await sendRaw('no request at all\r\n\r\n')).toContain('400 Bad Request');
  expect(await sendRaw(`GET /${'a'.repeat(20_000)} HTTP/1.1\r\n\r\n`)).toContain('431');
  expect(await request('/', { range: 'bytes=5-2' })).toMatchObject({ status: 200 });

  rmSync(join(folder, 'site'), { recursive: true });
  expect(await request('/')).toMatchObject({ status: 404 });
  writeFiles(folder, { 'site/index.html': 'a new and longer shelf' });
  expect(await request('/')).toMatchObject({ status: 200, body: 'a new and longer shelf' });
});

test('a port in use is named, with what to do', async () => {
  const { port } = await serving();
  const { status, stdout, stderr } = fivefold('serve', '--no-open', '--port', port);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(`port ${port}: address already in use. Try another --port`);
  expect(stderr).not.toMatch(STACK_TRACE);
});
