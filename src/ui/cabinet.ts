// What a game gives the app. The app supplies the rest: routes, saving, pause, the end screen and settings.

import type { ComponentType } from 'preact';
import type { Game, GameTypes, Progress } from '../engine/core/game.ts';
import type { Format } from '../engine/runs/format.ts';
import type { Goal, Records } from '../engine/runs/records.ts';
import type { Theme } from '../platform/audio/theme.ts';
import type { Scheme } from '../platform/input/scheme.ts';
import type { Session } from '../platform/play/session.ts';
import type { ProfileRules } from '../platform/storage/profile.ts';
import type { Art } from '../stage/art.ts';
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
  /** Its `tick` counts turns, and not time. */
  isTurnBased?: true;
  /** What each asks for, in a few words. */
  goals: Record<Goal, string>;
  scheme: Scheme;
  touch: TouchGuide;
  /** What moving the mouse does, which is no action of the scheme's. */
  mouse?: string;
  /** For the settings, in a game whose controls are those of others. */
  controlsNote?: string;
  /** In a game with a profile. Saves and imports are checked before any game is loaded. */
  profileFormat?: Format<unknown>;
}

/** The dialogs that the app gives every game's menu. */
export type Errand = 'daily' | 'history' | 'packs';

export interface MenuProps<T extends GameTypes, Profile = undefined> {
  /** With the player's packs. */
  content: T['content'];
  /** Without them, as the daily run is played. */
  plainContent: T['content'];
  records: Records;
  profile: Profile;
  onProfile(update: (profile: Profile) => Profile): void;
  /** Its content is the one that it began with, whatever packs are on now. */
  unfinished: (Progress & { labels: string[]; state: T['state']; content: T['content'] }) | undefined;
  /** The address's parameters, for a game with links of its own. Each change of address gives a new object. */
  link: URLSearchParams;
  /** Takes them out of the address, so that neither reloading nor going back acts on them again. */
  onLinkUsed(): void;
  /** An empty seed means a fresh one. With an unfinished run, the player is asked first. */
  onStart(setup: T['setup'], seed: string): void;
  /** Starts today's daily run, asking first in the same way. */
  onDaily(): void;
  onErrand(errand: Errand): void;
  /** Whether the list of packs is open over the menu, which is made anew with each change to them. */
  isUnderPacks: boolean;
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

export interface ReportProps<T extends GameTypes, Profile> {
  content: T['content'];
  state: T['state'];
  profile: Profile;
  /** False after practice, when the profile is only what it would have become. */
  isBanked: boolean;
}

/** What the hero holds, as the history and a replay's timeline show it. */
export interface Holdings<T extends GameTypes> {
  /** Ids, each once for every copy or rank. It is read after every input of a replay. */
  of(state: T['state']): readonly string[];
  /** Nothing for an id that the content lacks. */
  look(content: T['content'], id: string): { name: string; picture: string | undefined } | undefined;
}

/** The rest of a game, loaded when it is opened. */
export interface Cabinet<T extends GameTypes, Profile = undefined> {
  game: Game<T>;
  /** Without `play`, the play view calls `audio.playTheme` itself. */
  themes: { menu: Theme; play?: Theme };
  profile?: ProfileRules<T, Profile>;
  /** For a link that gives only a seed. */
  defaultSetup: T['setup'];
  /** The same for everyone. Without it, the daily run has the default setup. */
  dailySetup?(content: T['content'], day: string): T['setup'];
  /** Which of the card's goals a run has met so far. Once it is over, the profile includes it. */
  goals(content: T['content'], state: T['state'], profile: Profile): Record<Goal, boolean>;
  holdings: Holdings<T>;
  /** For the list of packs: the picture that content means by a name, were `added` the packs' own. */
  pictureNamed(name: string, added: Art): string | undefined;
  /** For a game that shows other games' screens: the pictures that those use in place of their own. */
  lentArt?: Art;
  /** In a game whose controls change as it goes. Without it they are the card's. */
  controlsIn?(state: T['state']): Pick<Card, 'scheme' | 'touch' | 'mouse'>;
  /** For a dropped file that is neither a replay nor a pack. */
  openFile?(file: File): void;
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
  Report?: ComponentType<ReportProps<T, Profile>>;
  /** The rules. */
  Guide: ComponentType<{ content: T['content'] }>;
}
