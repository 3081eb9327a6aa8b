import { arenaKinds } from '../../../engine/arena/content.ts';
import { trigger, vital } from '../../../engine/arena/language/triggers.ts';
import { ARENA_VOCABULARY } from '../../../engine/arena/language/vocabulary.ts';
import type { Body, Cue, World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { atRank, figureField } from '../../../engine/effects/amounts.ts';
import { Language } from '../../../engine/effects/language.ts';
import { wordsFor } from '../../../engine/effects/vocabulary.ts';
import { figure, say } from '../../../engine/effects/words.ts';

const { verb } = wordsFor<Cue>();

/** The charges that the hero starts each set of ten with. */
export function protectionOf(world: World, hero: Body): number {
  return Math.floor(statOf(world, hero, 'protection', 0));
}

const protect = verb(
  'Gives spent protection charges back, up to the full number.',
  { count: figureField(1, 30).describe('How many.') },
  {
    run({ world, self, rank }, { count }) {
      if (!self || self.wards >= protectionOf(world, self)) return;
      self.wards = Math.min(protectionOf(world, self), self.wards + Math.floor(atRank(count, rank)));
      world.emit({ type: 'armoured', bodyId: self.id, x: self.x, y: self.y });
    },
    describe: ({ count }, { rank }) => say`regain ${figure(atRank(count, rank))} protection`,
  },
);

const revive = verb(
  'In a rule on "hurt", undoes a killing blow. It works once in a run, however many rules have it.',
  { percent: figureField(1, 100).describe('Of maximum health, to come back with.') },
  {
    run({ world, self, rank }, { percent }) {
      if (self?.health !== 0 || self.timers.revived) return;
      self.timers.revived = 1;
      // It is no healing, so that the card's figure holds whatever scales that.
      self.health = Math.max(1, Math.round((self.maxHealth * atRank(percent, rank)) / 100));
      const { id: bodyId, x, y } = self;
      world.emit({ type: 'healed', bodyId, x, y, amount: self.health, from: { x, y } });
    },
    describe: ({ percent }, { rank }) =>
      say`survive a killing blow with ${figure(atRank(percent, rank), '%')} health, once a run`,
  },
);

/** The arena's language, and what standing still, levels and gear add to it. */
export const language = new Language<Cue>({
  ...ARENA_VOCABULARY,
  stats: [...ARENA_VOCABULARY.stats, 'reach', 'protection', 'experience', 'money'],
  triggers: {
    ...ARENA_VOCABULARY.triggers,
    shoot: vital(trigger('When you attack')),
    halt: vital(trigger('When you stop moving')),
    levelUp: vital(trigger('When you level up')),
  },
  verbs: { ...ARENA_VOCABULARY.verbs, protect, revive },
  nouns: {
    'recharge speed': 'attack speed',
    'flight speed': 'projectile speed',
    Weapon: 'your weapon',
    Elemental: 'the elements',
    Fire: 'fire',
    Ice: 'ice',
    Poison: 'poison',
  },
});

/** Made once, so that the parts which they share are the same schemas. */
export const arenaSchemas = arenaKinds(language);
