// What a game gives the app. The app supplies the rest: routes, saving, pause, the end screen and settings.

import type { ComponentType } from 'preact';
import type { Game, GameTypes, Progress } from '../engine/core/game.ts';
import type { Format } from '../engine/runs/format.ts';
import type { Records } from '../engine/runs/records.ts';
import type { Theme } from '../platform/audio/theme.ts';
import type { Scheme } from '../platform/input/scheme.ts';
import type { Session } from '../platform/play/session.ts';
import type { ProfileRules } from '../platform/storage/profile.ts';
import type { TouchGuide } from './Keys.tsx';
import type { Figure } from './Meters.tsx';

/** The little that the shelf and the settings need. It is part of the first download. */
export interface Card {
  id: string;
  title: string;
  tagline: string;
  colour: string;
  /** The address of its picture. */
  cover: string;
  /** What the game calls its depth: "Room" or "Level". */
  depthName: string;
  scheme: Scheme;
  touch: TouchGuide;
  /** What moving the mouse does, which is no action of the scheme's. */
  mouse?: string;
  /** In a game with a profile. Saves and imports are checked before any game is loaded. */
  profileFormat?: Format<unknown>;
}

export interface MenuProps<T extends GameTypes, Profile = undefined> {
  content: T['content'];
  records: Records;
  profile: Profile;
  onProfile(update: (profile: Profile) => Profile): void;
  unfinished: (Progress & { labels: string[]; state: T['state'] }) | undefined;
  /** The address's parameters, for a game with links of its own. Each change of address gives a new object. */
  link: URLSearchParams;
  /** Takes them out of the address, so that neither reloading nor going back acts on them again. */
  onLinkUsed(): void;
  /** An empty seed means a fresh one. With an unfinished run, the player is asked first. */
  onStart(setup: T['setup'], seed: string): void;
  onResume(): void;
  /** Ends the unfinished run and banks it, without asking. */
  onAbandon(): void;
  onSettings(): void;
  onLeave(): void;
}

export interface PlayProps<T extends GameTypes, Profile = undefined> {
  session: Session<T>;
  /** It includes this run from the moment that the run ends. */
  profile: Profile;
  /** For what must be kept before the run is over. `bank` should keep it too. */
  onProfile(update: (profile: Profile) => Profile): void;
  /** Call it once the run has ended and its last animation has played. */
  onFinished(): void;
}

export type PauseButtonsProps<T extends GameTypes, Profile> = Omit<PlayProps<T, Profile>, 'onFinished'> & {
  onResume(): void;
};

export interface Ending {
  title: string;
  /** What killed the hero, as a sentence. */
  cause: string;
  picture: string | undefined;
  figures: Figure[];
  /** The address of a picture that fills the screen behind it. */
  backdrop?: string;
  /** A few lines, told before the figures. */
  story?: readonly string[];
}

/** The rest of a game, loaded when it is opened. */
export interface Cabinet<T extends GameTypes, Profile = undefined> {
  game: Game<T>;
  /** Without `play`, the play view calls `audio.playTheme` itself. */
  themes: { menu: Theme; play?: Theme };
  profile?: ProfileRules<T, Profile>;
  /** For a link that gives only a seed. */
  defaultSetup: T['setup'];
  /** Whether a setup's results go in the records, and how they are labelled. */
  rank(setup: T['setup'], content: T['content']): { ranked: boolean; labels: string[] };
  /** The profile already includes the run. */
  ending(content: T['content'], state: T['state'], profile: Profile): Ending;
  /** While it is true the play view is showing an ending of its own, which neither pausing nor reloading skips. */
  holdsEndScreen?(state: T['state'], profile: Profile): boolean;
  Menu: ComponentType<MenuProps<T, Profile>>;
  Play: ComponentType<PlayProps<T, Profile>>;
  /** What the hero holds, for the pause menu and the end screen. */
  Build: ComponentType<{ content: T['content']; state: T['state'] }>;
  /** The game's own buttons for the pause menu. */
  PauseButtons?: ComponentType<PauseButtonsProps<T, Profile>>;
  /** More about the run, for the end screen. The profile already includes the run. */
  Report?: ComponentType<{ content: T['content']; state: T['state']; profile: Profile }>;
  /** The rules. */
  Guide: ComponentType<{ content: T['content'] }>;
}
