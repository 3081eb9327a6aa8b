import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Pad } from '../../../../engine/core/game.ts';
import type { TwinStick } from '../../../../platform/input/twin-stick.ts';
import type { Session } from '../../../../platform/play/session.ts';
import type { LiveScene } from '../../../../ui/live-view.ts';
import { type LiveLesson, LiveTutor } from '../../../../ui/tutor.ts';
import type { Climb } from '../../../getwithit/rules/public.ts';
import * as getwithit from '../../../getwithit/view/public.ts';
import { type Fold, type FoldEvent, isOfAClimb } from '../../rules/state.ts';
import { art } from '../art.ts';
import { climbKit } from '../atlases.ts';
import { LiveAct } from '../live-act.ts';
import { looksIn } from '../looks.ts';
import { WAY_NAMES } from '../words.ts';
import { Overlay } from './overlay.ts';

/** In ticks. A climb that has taken this long may be one that the player cannot make. */
const STRUGGLE_TICKS = 75 * 60;

const LESSONS: LiveLesson<getwithit.Situation>[] = [
  {
    id: 'retreat',
    title: 'Stuck?',
    text: 'The pause menu lets you give this climb up.',
    picture: art.get('portal-shaft'),
    isNeeded: ({ climb }) => climb.arena.tick > STRUGGLE_TICKS,
    isDone: () => true,
  },
  // The demon's counts in hearts, which the Fold has none of.
  ...getwithit.LESSONS.filter(({ id }) => id !== 'demon').map((lesson) =>
    ['walk', 'jump'].includes(lesson.id) ? { ...lesson, picture: art.get('quill-jump') } : lesson,
  ),
];

/** Joins a session to a climb's scene, HUD and lessons. */
export class ShaftView extends LiveAct {
  readonly tutor = new LiveTutor('getwithit', LESSONS);
  readonly #climb: Climb;
  readonly #sticks: TwinStick<getwithit.Control>;
  readonly #controls = new getwithit.Controls();
  #scene: getwithit.Scene | undefined;

  constructor(session: Session<Fold>, climb: Climb, sticks: TwinStick<getwithit.Control>) {
    super(session, climb.arena);
    this.#climb = climb;
    this.#sticks = sticks;
  }

  protected get sign() {
    return { kicker: WAY_NAMES.shaft, title: this.#climb.level.name };
  }

  readPad(): Pad {
    const { content } = this.session.run.loaded;
    const events = this.takeEvents().filter(isOfAClimb);
    this.tutor.follow({ content: content.getwithit, climb: this.#climb, isFamiliar: false, events });
    return this.#controls.padOf(this.#sticks, this.#climb.hammer, (aim) => this.#scene?.fromKnight(aim));
  }

  protected async mountScene(host: HTMLElement): Promise<LiveScene<FoldEvent>> {
    const { state, loaded } = this.session.run;
    const climb = this.#climb;
    const kit = climbKit();
    const overlay = new Overlay((await kit).atlas, looksIn(loaded.content, 'rift'), climb);
    const mood = () => (state.lullTicks === null ? 'playing' : 'cheering');
    const scene = await getwithit.mountScene(
      host,
      this.session,
      () => ({
        ...{ climb, overlay, content: loaded.content.getwithit, hasCheckpoints: false },
        mood: heroOf(climb.arena).health === 0 ? 'down' : mood(),
        isUnderWay: !state.offer && !state.outcome,
        lesson: state.lullTicks === null ? this.tutor.showing.peek()?.id : undefined,
      }),
      kit,
    );
    this.#scene = scene;
    return {
      present(events) {
        const own = events.filter(isOfAClimb);
        const changesMood = events.some(({ type }) => type === 'offered') || state.outcome !== null;
        for (const event of own) overlay.present(event);
        scene.present(changesMood ? [...own, { type: 'stageChanged' }] : own);
      },
      draw: (frame) => {
        if (!this.#sticks.isLive) this.#controls.interrupt();
        scene.draw(frame);
      },
      close: () => scene.close(),
    };
  }
}
