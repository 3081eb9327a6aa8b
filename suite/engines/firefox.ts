import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { type Engine, findProgram } from './engine.ts';

const PREFERENCES = {
  // No name can be looked up, which stops whatever the rest do not. The page's address is a number.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  // A replay plays for seconds without a break.
  'dom.max_script_run_time': 0,
};

const PAGE = `<!doctype html><meta charset="utf-8"><script src="main.js"></script><script>
  (async () => main())()
    .catch(String)
    .then((result) => fetch('result', { method: 'POST', body: JSON.stringify(result) }));
</script>`;

/** Serves the page on loopback, and waits for what it posts back. */
async function servePage(script: string) {
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('result', await json(request));
    const isScript = request.url === '/main.js';
    response.setHeader('Content-Type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? script : PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const result = once(server, 'result').then(([posted]) => posted);
  return { server, address: `http://127.0.0.1:${server.address().port}/`, result };
}

async function newProfile(): Promise<string> {
  const profile = await mkdtemp(join(tmpdir(), 'fivefold-firefox-'));
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  await writeFile(join(profile, 'user.js'), lines.join('\n'));
  return profile;
}

export const firefox: Engine = {
  name: 'Firefox',
  async run(script) {
    const command = findProgram({
      setting: 'FIVEFOLD_FIREFOX',
      commands: ['firefox-esr', 'firefox'],
      trial: ['--version'],
      debianPackage: 'firefox-esr',
    });
    const profile = await newProfile();
    const { server, address, result } = await servePage(script);
    const browser = spawn(command, ['--headless', '--no-remote', '--profile', profile, address], {
      env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const lastWords = text(browser.stderr);
    try {
      return await Promise.race([result, lastWords.then((words) => `Firefox ended early: ${words}`)]);
    } finally {
      browser.kill();
      await lastWords;
      server.close();
      await rm(profile, { recursive: true, maxRetries: 5 });
    }
  },
};
