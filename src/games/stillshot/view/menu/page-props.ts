import type { MenuProps } from '../../../../ui/cabinet.ts';
import type { Camp, Profile } from '../../rules/camp/profile-format.ts';
import type { Stillshot } from '../../rules/state.ts';

export interface PageProps extends MenuProps<Stillshot, Profile> {
  /** That of the class being played. */
  camp: Camp;
  onCamp(camp: Camp): void;
}
