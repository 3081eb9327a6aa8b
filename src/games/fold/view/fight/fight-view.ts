import type { Pad } from '../../../../engine/core/game.ts';
import type { TwinStick } from '../../../../platform/input/twin-stick.ts';
import type { Session } from '../../../../platform/play/session.ts';
import { LiveTutor } from '../../../../ui/tutor.ts';
import { type Control, padOf, watchActions } from '../../../xenocore/view/public.ts';
import type { Content } from '../../rules/content-types.ts';
import { fullChargeOf, isCharging } from '../../rules/fight.ts';
import { floorOf } from '../../rules/floors.ts';
import { type Fight, type Fold, isOfAFight } from '../../rules/state.ts';
import { LiveAct } from '../live-act.ts';
import { WAY_NAMES } from '../words.ts';
import { LESSONS } from './lessons.ts';
import { type FightScene, FRAMINGS, mountFight } from './scene.ts';

function taskIn(content: Content, fight: Fight, waves: number): string {
  const { circle, arena } = fight;
  if (!circle) return `Wave ${Math.max(1, waves - arena.waves.length)} of ${waves}`;
  if (!isCharging(content, fight)) return 'Finish them';
  return `Circle ${Math.floor((100 * circle.charge) / fullChargeOf(content))}%`;
}

/** Joins a session to a fight's scene, HUD and lessons. */
export class FightView extends LiveAct {
  readonly tutor = new LiveTutor('fold', LESSONS);
  readonly actions;
  readonly task;
  readonly gun;
  readonly #fight: Fight;
  readonly #sticks: TwinStick<Control>;

  constructor(session: Session<Fold>, fight: Fight, sticks: TwinStick<Control>) {
    super(session, fight.arena);
    const { state, loaded } = session.run;
    const { waves } = floorOf(loaded.content, state)[fight.way];
    const isBoss = state.trial?.kind === 'boss';
    this.#fight = fight;
    this.#sticks = sticks;
    this.actions = watchActions(loaded.content.xenocore, this.gauges);
    this.task = this.gauges.watch(() => ({
      text: isBoss ? undefined : taskIn(loaded.content, fight, waves),
    }));
    this.gun = this.gauges.watch(() => ({ row: state.build.row }));
  }

  protected get sign() {
    return { kicker: WAY_NAMES[this.#fight.way], title: this.#fight.place.name };
  }

  readPad(): Pad {
    const { state, assists, loaded } = this.session.run;
    const { arena, way } = this.#fight;
    const events = this.takeEvents().filter(isOfAFight);
    this.tutor.follow({
      content: loaded.content.xenocore,
      encounter: this.#fight,
      held: state.build,
      stage: 'fight',
      room: state.floor,
      events,
    });
    return padOf(this.#sticks.read(), arena, FRAMINGS[way].floor, assists.aimAssist);
  }

  protected mountScene(host: HTMLElement): Promise<FightScene> {
    return mountFight(host, this.session, this.#fight);
  }
}
