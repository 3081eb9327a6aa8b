import './Banner.css';

export const BANNER_MS = 2600;

export interface Announcement {
  /** A few words above the title. */
  kicker: string;
  title: string;
  tone: 'place' | 'danger';
}

/** Announces something in a `HudLayer`, without stopping play. Show it for `BANNER_MS`. */
export function Banner({ announcement }: { announcement: Announcement | undefined }) {
  return (
    <div class="banner-place" aria-live="polite">
      {announcement && (
        <p
          key={announcement.title}
          class="banner inked"
          data-tone={announcement.tone}
          style={{ '--shown': `${BANNER_MS}ms` }}
        >
          <small>{announcement.kicker} </small>
          {announcement.title}
        </p>
      )}
    </div>
  );
}
