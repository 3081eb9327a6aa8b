import { dungeonSounds } from './dungeon.ts';
import { editorSounds } from './editor.ts';
import { gunSounds } from './gun.ts';

/** Every sound of the game's own but the shots. Hand them to `audio.prepare` before play starts. */
export const sounds = { ...gunSounds, ...dungeonSounds, ...editorSounds };
