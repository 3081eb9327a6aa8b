import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const EXIT_WRONG_USAGE = 2;
const COMMAND_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file));
}

/** Chrome's installers for macOS and Windows do not put it on the PATH. */
function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((name) => join(folder, `${name}.app/Contents/MacOS/${name}`)),
    );
  }
  const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
    (name) => process.env[name] ?? [],
  );
  return folders.flatMap((folder) =>
    ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application/chrome.exe')),
  );
}

/** The path of an installed Chromium or Chrome. Without one, Playwright uses its own download. */
export function findBrowser() {
  const chosen = process.env.FIVEFOLD_BROWSER;
  if (!chosen) return [...COMMAND_NAMES.flatMap(onPath), ...usualPlaces()].find(existsSync);
  const found = [...onPath(chosen), chosen].find(existsSync);
  if (found) return found;
  console.error(`FIVEFOLD_BROWSER is "${chosen}", which is neither a file nor on the PATH.`);
  process.exit(EXIT_WRONG_USAGE);
}
