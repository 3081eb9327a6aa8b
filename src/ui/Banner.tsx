import './Banner.css';

const BANNER_MS = 2600;
const NOTED_BANNER_MS = 4400;

export interface Announcement {
  /** A few words above the title. */
  kicker: string;
  title: string;
  /** A sentence below it. */
  note?: string;
  tone: 'place' | 'danger';
}

export function shownMsOf({ note }: Announcement): number {
  return note ? NOTED_BANNER_MS : BANNER_MS;
}

/** Announces something in a `HudLayer`, without stopping play. Show it for as long as `shownMsOf` says. */
export function Banner({ announcement }: { announcement: Announcement | undefined }) {
  return (
    <div class="banner-place" aria-live="polite">
      {announcement && (
        <p
          key={announcement.title}
          class="banner inked"
          data-tone={announcement.tone}
          style={{ '--shown': `${shownMsOf(announcement)}ms` }}
        >
          <small>{announcement.kicker} </small>
          {announcement.title}
          {announcement.note && <span class="banner-note"> {announcement.note}</span>}
        </p>
      )}
    </div>
  );
}
