import type { Content } from '../rules/content-types.ts';
import type { State } from '../rules/state.ts';
import type { PlayView } from './play-view.ts';
import type { Profile } from './profile-format.ts';

/** What every screen over a run is given. The state stands still while one is open. */
export interface RunScreenProps {
  content: Content;
  state: State;
  profile: Profile;
  view: PlayView;
  onPause(): void;
}
