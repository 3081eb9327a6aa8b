import type { Content } from '../../rules/content-types.ts';
import type { State } from '../../rules/state.ts';
import type { PlayView } from '../play-view.ts';
import type { Profile } from '../profile-format.ts';

/** What every choice screen is given. */
export interface Choosing {
  content: Content;
  state: State;
  profile: Profile;
  view: PlayView;
  onPause(): void;
}
