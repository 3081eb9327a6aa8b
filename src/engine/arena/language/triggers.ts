import { PULSE } from '../../effects/language.ts';
import type { Trigger } from '../../effects/vocabulary.ts';
import { needs, say } from '../../effects/words.ts';

/** The phrase for the hero's own cards, and the one for a status or a zone if that differs. */
export function trigger(toYou: string, toIt = toYou): Trigger {
  return { describe: ({ self }) => [self === 'you' ? toYou : toIt] };
}

export function vital(ordinary: Trigger): Trigger {
  return { ...ordinary, vital: true };
}

/** docs/effects.md says whom each is raised on, and what it carries. */
export const triggers: Record<string, Trigger> = {
  [PULSE]: vital(trigger('On each pulse')),
  start: trigger('When it appears'),
  end: vital(trigger('When it ends')),
  die: vital(trigger('When you die', 'When it dies')),
  hit: trigger('On a hit'),
  kill: trigger('On a kill'),
  break: trigger('When you break armour'),
  hurt: trigger('When you are hurt', 'When it is hurt'),
  dodge: { describe: ({ self }) => say`When ${self === 'you' ? 'you dodge' : 'it dodges'}${needs('dodge')}` },
  ward: trigger('When protection stops a hit'),
  attack: trigger('When it attacks'),
  foeAttack: trigger('When an enemy attacks'),
  slam: trigger('When an enemy is knocked into a wall'),
  afflict: trigger('At the start'),
  fade: trigger('At the end'),
  bounce: trigger('On a bounce'),
  land: trigger('Where a strike lands'),
  flight: trigger('All along a flight'),
  shotEnd: trigger('At the far end of a flight'),
  catch: trigger('On a catch'),
  cross: trigger('When you dash through an enemy'),
  dashEnd: trigger('When a dash ends'),
  collect: trigger('On a pickup'),
  roomStart: trigger('As each fight starts'),
  wave: trigger('With each wave'),
  clear: trigger('When a room is cleared'),
};
