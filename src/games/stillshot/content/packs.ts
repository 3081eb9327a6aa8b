import { packsFrom } from '../../../engine/content/pack.ts';
import abilitiesBody from './abilities-body.json?raw';
import abilitiesElements from './abilities-elements.json?raw';
import abilitiesFollowers from './abilities-followers.json?raw';
import abilitiesShots from './abilities-shots.json?raw';
import archer from './archer.json?raw';
import attachments from './attachments.json?raw';
import attributes from './attributes.json?raw';
import blessings from './blessings.json?raw';
import challenges from './challenges.json?raw';
import chapters from './chapters.json?raw';
import crypt from './crypt.json?raw';
import economy from './economy.json?raw';
import greenwood from './greenwood.json?raw';
import keep from './keep.json?raw';
import layouts from './layouts.json?raw';
import mage from './mage.json?raw';
import warrior from './warrior.json?raw';

export const PACKS = packsFrom({
  economy,
  archer,
  mage,
  warrior,
  attributes,
  attachments,
  'abilities-shots': abilitiesShots,
  'abilities-elements': abilitiesElements,
  'abilities-followers': abilitiesFollowers,
  'abilities-body': abilitiesBody,
  blessings,
  greenwood,
  crypt,
  keep,
  chapters,
  challenges,
  layouts,
});
