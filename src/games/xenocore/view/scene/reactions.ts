import { heroOf } from '../../../../engine/arena/bodies.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { sparks } from '../../../../stage/arena/hit-reactions.ts';
import { CREAM, DANGER, GOLD, HEALING, PLAYER_SHOT, UNTINTED } from '../../../../stage/colours.ts';
import type { Content } from '../../rules/content-types.ts';
import type { XenocoreEvent } from '../../rules/events.ts';
import { doorSpots } from '../../rules/run.ts';
import type { State } from '../../rules/state.ts';
import { sounds } from '../sounds.ts';
import { reactInFight } from './hero.ts';

const WORD_SIZE = 26;

/** What each of the game's events looks and sounds like. The arena's own go to its view. */
export function react(view: ArenaView, content: Content, state: State, event: XenocoreEvent): void {
  const { effects } = view;
  const hero = heroOf(view.arena);
  const heart = { x: hero.x, y: hero.y - 18 };
  const overhead = { x: hero.x, y: hero.y - 62 };
  switch (event.type) {
    case 'entered':
      audio.play(sounds.doorEnter);
      break;
    case 'cardsDealt':
    case 'shopOpened':
      audio.play(sounds.cardsDealt);
      break;
    case 'doorsOpened':
      for (const { x, y } of doorSpots(state)) effects.burst({ x, y: y - 40 }, sparks([GOLD, CREAM], 12, 90));
      audio.play(sounds.doorOpen);
      break;
    case 'taken': {
      const elements = content.upgrades
        .get(event.upgrade)
        .elements.map((id) => content.elements.get(id).colour);
      const tints = [...elements, elements.length > 0 ? CREAM : PLAYER_SHOT];
      effects.bloom(heart, 'ring', tints[0] ?? CREAM, 1.6, 500);
      effects.burst(heart, {
        sprite: 'twinkle',
        count: 16,
        tints,
        scale: 0.22,
        reach: 130,
        ms: 700,
        fall: -30,
      });
      if (event.addsWave) effects.number(overhead, '+1 wave', DANGER, WORD_SIZE);
      audio.play(elements.length > 1 ? sounds.duoTaken : sounds.cardTaken);
      break;
    }
    case 'bought':
      audio.play(sounds.purchase);
      break;
    case 'rewarded': {
      const isHealth = event.kind === 'health';
      const sprite = isHealth ? 'health-orb' : 'gem';
      effects.burst(heart, {
        sprite,
        count: 12,
        tints: [UNTINTED],
        scale: 0.24,
        reach: 120,
        ms: 800,
        fall: -24,
      });
      effects.number(
        overhead,
        `+${event.amount} ${isHealth ? 'max health' : 'gems'}`,
        isHealth ? HEALING : PLAYER_SHOT,
        WORD_SIZE,
      );
      audio.play(sounds.reward);
      break;
    }
    case 'won':
      effects.burst(heart, {
        sprite: 'twinkle',
        count: 40,
        tints: [GOLD, CREAM],
        scale: 0.35,
        reach: 520,
        ms: 1500,
      });
      audio.play(sounds.victory);
      break;
    default:
      reactInFight(view, content, state, event);
      break;
  }
}
