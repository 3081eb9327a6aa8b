import { roundTheWheel } from '../../../../../stage/backdrop/shapes.ts';
import { type Brush, oval, star } from '../../../../../stage/brush.ts';
import { faded, light, shade } from '../../../../../stage/colours.ts';
import { GLAZE } from './floor.ts';

/** The Sphinx's mosaic: a winged sun with an open eye. */
export function paintWingedSun(brush: Brush): void {
  const [stone, gold, grout] = ['#c4b096', '#d8ac58', '#947a68'];
  const inlay = (shape: Path2D | string, colour: string) => {
    brush.fill(shape, colour);
    brush.stroke(shape, grout, 3);
  };
  for (const side of [-1, 1]) {
    for (let feather = 5; feather >= 0; feather--) {
      brush.at({}, () => {
        brush.context.scale(side, 1);
        brush.context.rotate(feather * 0.135 - 0.27);
        const tip = 500 - feather * 36;
        inlay(
          `M150-12L${tip - 60}-30Q${tip - 10}-32 ${tip}-20Q${tip - 10} 26 ${tip - 70} 28L150 12Z`,
          feather % 2 ? gold : GLAZE,
        );
        brush.stroke(`M230 0H${tip - 50}`, faded(grout, 0.6), 2);
      });
    }
  }
  inlay(oval(0, 0, 226), stone);
  roundTheWheel(brush, 28, (spoke) =>
    inlay('M186-21L221-25Q224 0 221 25L186 21Z', spoke % 2 ? stone : GLAZE),
  );
  brush.at({ turn: Math.PI / 14 }, () => inlay(star(14, 164, 100), shade(gold, 0.12)));
  inlay(star(14, 180, 104), gold);
  inlay(oval(0, 0, 102), GLAZE);
  inlay('M-86 0Q0-84 86 0Q0 84-86 0Z', light(stone, 0.25));
  inlay(oval(0, 0, 36), gold);
  brush.fill(oval(0, 0, 9, 26), grout);
}
