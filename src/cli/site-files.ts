import { realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/**
 * The path, from the site's root, of the file that a request asks for, if that is one to give out. It is judged by
 * where it really is, so neither dots nor a link can lead outside, and no hidden file is ever part of the site.
 */
export function publishedPath(site: string, requested: string): string | undefined {
  try {
    const path = decodeURI(requested.replace(/[?#].*/s, '')).replace(/\/$/, '/index.html');
    const root = realpathSync(site);
    const file = join(root, path);
    const steps = relative(root, file).split(sep);
    const isPublished = !steps.some((step) => step.startsWith('.')) && realpathSync(file) === file;
    return isPublished && statSync(file).isFile() ? `/${steps.join('/')}` : undefined;
  } catch {
    // The address is malformed, or there is no such file.
    return undefined;
  }
}
