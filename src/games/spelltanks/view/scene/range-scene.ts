import type { ArenaEvent } from '../../../../engine/arena/events.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Frame } from '../../../../platform/play/fixed-step.ts';
import type { Box } from '../../../../stage/brush.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Range } from '../../rules/range.ts';
import { Battlefield } from './battlefield.ts';
import { reactToFight } from './fight-reactions.ts';

function nothing(): void {}

/** The canvas of the firing range, and of the editor's preview. */
export class RangeScene {
  readonly #field: Battlefield;

  constructor(field: Battlefield, { arena }: Range) {
    this.#field = field;
    field.stage.show(
      arena,
      field.settingFor({ look: 'range', rows: arena.layout.rows, seed: '', isLair: false, doors: [] }),
    );
  }

  show({ arena }: Range): void {
    this.#field.stage.show(arena);
  }

  present(event: ArenaEvent): void {
    reactToFight(this.#field.view, event);
  }

  draw({ alpha, elapsedMs }: Frame): void {
    this.#field.stage.draw(alpha, elapsedMs, 0, (canvas) => this.#field.drawGuns(canvas));
  }

  close(): void {
    this.#field.stage.close();
  }
}

/** `crop` is the part of the view that fills the host. Nothing is at stake here, so hits do not stop time. */
export async function mountRangeScene(
  host: HTMLElement,
  content: Content,
  range: Range,
  { crop, isQuiet }: { crop?: Box; isQuiet?: boolean } = {},
): Promise<RangeScene> {
  const cues = { hitStop: nothing, onLost: nothing, play: isQuiet ? nothing : audio.play };
  return new RangeScene(await Battlefield.open(host, content, range.arena, cues, crop), range);
}
