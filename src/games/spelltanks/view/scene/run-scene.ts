import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Frame } from '../../../../platform/play/fixed-step.ts';
import type { Session } from '../../../../platform/play/session.ts';
import { cuesFrom, drawSession } from '../../../../stage/arena/session-stage.ts';
import { dungeonAt } from '../../rules/map.ts';
import { doorsAreOpen } from '../../rules/run.ts';
import { roomOf, type Spelltanks, type SpelltanksEvent } from '../../rules/state.ts';
import { CENTRE } from '../../rules/tuning.ts';
import { lookNamed } from '../backdrop/backdrop.ts';
import { sounds } from '../sounds/sounds.ts';
import { Battlefield } from './battlefield.ts';
import { Centrepiece } from './centrepiece.ts';
import { drawLoot } from './draw-loot.ts';
import { Gates } from './gates.ts';
import { reactToRun } from './run-reactions.ts';

/** The canvas of a run. */
export class RunScene {
  readonly #session: Session<Spelltanks>;
  readonly #field: Battlefield;
  #room: { gates: Gates; centrepiece: Centrepiece };
  #wereOpen: boolean;

  constructor(field: Battlefield, session: Session<Spelltanks>) {
    this.#session = session;
    this.#field = field;
    this.#room = this.#buildRoom();
    this.#wereOpen = doorsAreOpen(session.run.loaded.content, session.run.state);
    field.view.drawFloor = (canvas) =>
      this.#room.centrepiece.drawFloor(canvas, session.run.loaded.content, session.run.state);
    // The canvas still holds the last run's picture.
    this.draw({ ticks: 0, alpha: 1, elapsedMs: 0 });
  }

  present(events: readonly SpelltanksEvent[]): void {
    this.#followRun();
    for (const event of events) reactToRun(this.#field.view, event);
  }

  draw(frame: Frame): void {
    const { state, loaded } = this.#session.run;
    const areOpen = doorsAreOpen(loaded.content, state);
    this.#followRun();
    if (areOpen !== this.#wereOpen) this.#field.view.play(areOpen ? sounds.doorsOpen : sounds.doorsShut);
    this.#wereOpen = areOpen;
    drawSession(this.#field.stage, this.#session, frame, (canvas) => {
      this.#room.gates.draw(canvas, areOpen);
      this.#room.centrepiece.draw(canvas, loaded.content, state);
      this.#field.drawGuns(canvas);
      for (const loot of state.loot) drawLoot(canvas, this.#field.view.atlas, loot);
    });
  }

  close(): void {
    this.#field.stage.close();
  }

  #buildRoom() {
    const { state, loaded } = this.#session.run;
    const field = this.#field;
    const gates = new Gates(state, (name) => field.hasSprite(name));
    const setting = field.settingFor({
      look: lookNamed(dungeonAt(loaded.content, state.level).look),
      rows: state.arena.layout.rows,
      seed: `${state.seed} ${state.level} ${state.at}`,
      isLair: roomOf(state).kind === 'boss',
      doors: gates.doors.map(({ side }) => side),
    });
    field.stage.show(state.arena, setting);
    return { gates, centrepiece: new Centrepiece(state, field.view.cast) };
  }

  /** A new room is uncovered from the side that the tank came in by. */
  #followRun(): void {
    const { arena } = this.#session.run.state;
    if (arena === this.#field.view.arena) return;
    const { x, y } = heroOf(arena);
    const inward = Math.atan2(CENTRE.y - y, CENTRE.x - x);
    this.#room = this.#buildRoom();
    this.#field.stage.wipe({ x: Math.round(Math.cos(inward)), y: Math.round(Math.sin(inward)) });
  }
}

export async function mountRunScene(host: HTMLElement, session: Session<Spelltanks>): Promise<RunScene> {
  const { loaded, state } = session.run;
  return new RunScene(await Battlefield.open(host, loaded.content, state.arena, cuesFrom(session)), session);
}
