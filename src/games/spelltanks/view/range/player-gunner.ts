import { type Intent, intentOf } from '../../../../engine/arena/pad.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { TwinStick } from '../../../../platform/input/twin-stick.ts';
import { settings } from '../../../../platform/player-data.ts';
import { LiveTutor } from '../../../../ui/tutor.ts';
import type { Range } from '../../rules/range.ts';
import { padOf } from '../aiming.ts';
import { type Control, scheme } from '../scheme.ts';
import { DryFire } from '../sounds/dry-fire.ts';
import { sounds } from '../sounds/sounds.ts';
import { DamageMeter } from './damage-meter.ts';
import { RANGE_LESSONS } from './range-lessons.ts';
import type { Gunner } from './range-play.ts';

/** The player at the range's controls, with the meter and the lessons that follow them. */
export class PlayerGunner implements Gunner {
  readonly meter = new DamageMeter();
  readonly tutor = new LiveTutor(scheme.id, RANGE_LESSONS);
  hasEdited = false;
  readonly #sticks: TwinStick<Control>;
  readonly #dryFire = new DryFire();

  constructor(sticks: TwinStick<Control>) {
    this.#sticks = sticks;
  }

  intend({ arena, damage }: Range): Intent {
    const steering = this.#sticks.read();
    const isMoving = steering.move.x !== 0 || steering.move.y !== 0;
    const isFiring = steering.down.has('fire');
    if (this.#dryFire.clicks(arena, isFiring)) audio.play(sounds.dry);
    this.meter.follow(damage);
    this.tutor.follow({ isMoving, isFiring, hasEdited: this.hasEdited });
    return intentOf(padOf(steering, arena, settings.value.assists.aimAssist));
  }
}
