import type { Entry } from '../../engine/content/fields.ts';
import type { GameTypes, Outcome } from '../../engine/core/game.ts';
import type { Format } from '../../engine/runs/format.ts';

/** What a game keeps from run to run. Its functions are pure, and return a new value. */
export interface ProfileRules<T extends GameTypes, Profile> {
  /** Also the card's `profileFormat`. Its name must be unlike any other format's. */
  format: Format<Profile>;
  empty: Profile;
  /** Called once for each run but practice, ranked or not, and stored in the transaction that closes or abandons it. */
  bank(
    profile: Profile,
    content: T['content'],
    state: T['state'],
    outcome: Outcome | 'abandoned',
    hadPacks?: boolean,
  ): Profile;
  /** Copies what a run needs into its setup, whether the menu, a link or a retry started it. A daily gets none. */
  outfit?(profile: Profile, setup: T['setup'], content: T['content']): T['setup'];
}

export function profileKey(game: string): string {
  return `${game}/profile`;
}

/** For a profile that lists the ids of what has been seen. Something renamed since still counts. */
export function hasSeen({ seen }: { seen: readonly string[] }, { id, formerIds }: Entry): boolean {
  return seen.includes(id) || formerIds.some((former) => seen.includes(former));
}
