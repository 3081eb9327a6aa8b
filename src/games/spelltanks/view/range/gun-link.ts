import { useLayoutEffect } from 'preact/hooks';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import { notify } from '../../../../platform/notices.ts';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import type { Content } from '../../rules/content-types.ts';
import { codeOf, rowFromCode } from '../../rules/gun/link.ts';
import type { Row } from '../../rules/gun/parts.ts';
import type { Spelltanks } from '../../rules/state.ts';
import { scheme } from '../scheme.ts';

const PARAMETER = 'gun';

export function addressOf(row: Row): string {
  const query = new URLSearchParams({ [PARAMETER]: codeOf(row) });
  return `${location.origin}${location.pathname}#/${scheme.id}?${query}`;
}

function readGun(content: Content, code: string): Row | undefined {
  try {
    return rowFromCode(content.parts, code);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    notify({ title: 'This gun cannot be opened', lines: [error.message, 'Nothing has been changed.'] });
    return undefined;
  }
}

/** Acts once on each gun link that the address is given. A bad one is only reported. */
export function useGunLink(
  { content, link, onLinkUsed }: Pick<MenuProps<Spelltanks>, 'content' | 'link' | 'onLinkUsed'>,
  onGun: (row: Row) => void,
): void {
  useLayoutEffect(() => {
    const code = link.get(PARAMETER);
    if (code === null) return;
    onLinkUsed();
    const row = readGun(content, code);
    if (row) onGun(row);
  }, [link]);
}
