import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';
import { runAside } from './shell.js';

/** Ubuntu's "chromium" only stands in for a snap, which a container cannot run. */
function canInstallFromDebian() {
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/dpkg/origins/ubuntu');
  return isDebian && process.getuid() === 0;
}

export function installBrowserIfMissing() {
  if (findBrowser()) return;
  if (canInstallFromDebian()) {
    const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium';
    runAside("Installing Debian's Chromium…", `apt-get update -qq && ${install}`);
  } else {
    // This does nothing when the download is already there. Only root can add the libraries that it needs.
    const libraries = process.getuid?.() === 0 ? '--with-deps' : '';
    runAside("Using Playwright's Chromium…", `npx playwright install ${libraries} --only-shell chromium`);
  }
}
