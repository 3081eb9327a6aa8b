import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Engine, findProgram } from './engine.ts';

/** The bare engine has no text codecs, which a browser adds. `escape` and `unescape` turn UTF-8 into bytes and back. */
const TEXT_CODECS = `
  globalThis.TextEncoder = class {
    encode(text) {
      const binary = unescape(encodeURIComponent(text));
      const bytes = new Uint8Array(binary.length);
      for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
      return bytes;
    }
  };
  globalThis.TextDecoder = class {
    decode(bytes = []) {
      return decodeURIComponent(escape(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
    }
  };
`;

/** Safari's engine. */
export const javaScriptCore: Engine = {
  name: 'JavaScriptCore',
  async run(script) {
    const jsc = findProgram({
      setting: 'FIVEFOLD_JSC',
      commands: ['jsc'],
      trial: ['-e', ''],
      debianPackage: 'libjavascriptcoregtk-4.0-bin',
    });
    const folder = await mkdtemp(join(tmpdir(), 'fivefold-jsc-'));
    try {
      const file = join(folder, 'main.js');
      const report = 'main().catch(String).then((result) => print(JSON.stringify(result)));';
      await writeFile(file, [TEXT_CODECS, script, report].join('\n'));
      return JSON.parse((await promisify(execFile)(jsc, [file])).stdout);
    } finally {
      await rm(folder, { recursive: true });
    }
  },
};
