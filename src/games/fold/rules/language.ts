import { arenaKinds } from '../../../engine/arena/content.ts';
import { trigger, vital } from '../../../engine/arena/language/triggers.ts';
import { ARENA_VOCABULARY } from '../../../engine/arena/language/vocabulary.ts';
import type { Cue } from '../../../engine/arena/state.ts';
import { Language } from '../../../engine/effects/language.ts';
import { HERO_STATS } from '../../crawler/rules/public.ts';
import { language as spelltanks } from '../../spelltanks/rules/public.ts';
import { language as stillshot } from '../../stillshot/rules/public.ts';
import { language as xenocore } from '../../xenocore/rules/public.ts';

/** What happens outside a fight. Each is raised on the hero. */
const JOINS = {
  explore: vital(trigger('When you step on a new tile')),
  sense: vital(trigger('When you find a clue to a mine')),
  slay: vital(trigger('When you slay a foe on the board')),
  loot: vital(trigger('When you find an item on the board')),
  drink: vital(trigger('When you drink a potion')),
  sacrifice: vital(trigger('When you spend a weapon on a portal')),
  purchase: vital(trigger('When you buy something')),
  descend: vital(trigger('When you reach a new floor')),
  vault: vital(trigger('When you vault with the hammer')),
  summit: vital(trigger('When you finish a shaft')),
};
export type Join = keyof typeof JOINS;

const borrowed = [xenocore, spelltanks, stillshot].map(({ vocabulary }) => vocabulary);
/** The Fold has no experience, and so no levels, and its pickups need no reach. */
const { levelUp: _levelUp, ...stillshotTriggers } = stillshot.vocabulary.triggers;
const IDLE_STATS = ['experience', 'reach'];

/** Every game's words, and those that join them. */
export const language = new Language<Cue>({
  ...ARENA_VOCABULARY,
  stats: [...new Set([...borrowed.flatMap(({ stats }) => stats), ...HERO_STATS])].filter(
    (stat) => !IDLE_STATS.includes(stat),
  ),
  triggers: {
    ...xenocore.vocabulary.triggers,
    ...stillshotTriggers,
    shoot: vital(trigger('When your gun fires')),
    ...JOINS,
  },
  verbs: Object.fromEntries(borrowed.flatMap(({ verbs }) => Object.entries(verbs))),
  nouns: { coin: 'gold', coins: 'gold', money: 'gold from portals' },
});

/** Made once, so that the parts which they share are the same schemas. */
export const arenaSchemas = arenaKinds(language);
