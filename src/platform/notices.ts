import { signal } from '@preact/signals';

/** Something the player must be told, whatever screen they are on. */
export interface Notice {
  title: string;
  lines: string[];
  /** Their data may not be safe, so the notice offers to export it. */
  offersExport?: boolean;
}

export const notices = signal<readonly Notice[]>([]);

/** Notices with one title are merged, so that ten damaged records need one dismissal. */
export function notify(notice: Notice): void {
  const same = notices.peek().find(({ title }) => title === notice.title);
  const merged = { ...notice, lines: [...new Set([...(same?.lines ?? []), ...notice.lines])] };
  notices.value = [...notices.peek().filter((other) => other !== same), merged];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}
