import { pickWeighted, type Stream } from '../core/random.ts';

/** One kind of enemy that a wave can be made of. */
export interface Recruit {
  threat: number;
  weight: number;
  mostInWave: number;
}

/** Draws enemies until their threat uses the budget up, or none fits. There is one, however small it is. */
export function muster<Kind extends Recruit>(
  stream: Stream,
  roster: readonly Kind[],
  budget: number,
): Kind[] {
  const chosen: Kind[] = [];
  let threat = budget;
  do {
    const fitting = roster.filter((kind) => {
      const hasRoom = chosen.filter((other) => other === kind).length < kind.mostInWave;
      return chosen.length === 0 || (kind.threat <= threat && hasRoom);
    });
    if (fitting.length === 0) break;
    const kind = pickWeighted(stream, fitting, ({ weight }) => weight);
    chosen.push(kind);
    threat -= kind.threat;
  } while (threat > 0);
  return chosen;
}
