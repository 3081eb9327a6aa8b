import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { everyFrame } from '../../../../platform/play/fixed-step.ts';
import type { Content, Fitting } from '../../rules/content-types.ts';
import type { Row } from '../../rules/gun/parts.ts';
import { type Firing, holdingFire } from '../../rules/range.ts';
import { RangeMana } from '../range/RangeMana.tsx';
import { RangePlay } from '../range/range-play.ts';
import './Preview.css';

/** The tank, the dummies ahead of it and the wall behind them, in the units of the view. */
const CROP = { x: 100, y: 112, width: 900, height: 520 };

interface PreviewProps {
  content: Content;
  row: Row;
  fittings: readonly Fitting[];
  firing: Firing;
}

/** The very trial that the figures come from, at the speed of play. */
export function Preview({ content, row, fittings, firing }: PreviewProps) {
  const host = useRef<HTMLDivElement>(null);
  const play = useMemo(
    () =>
      new RangePlay(content, fittings, { intend: (range, gun) => holdingFire(content, range, gun, firing) }),
    [content],
  );
  useLayoutEffect(
    () => (host.current ? play.open(host.current, { crop: CROP, isQuiet: true }) : undefined),
    [play],
  );
  useLayoutEffect(() => {
    play.restart();
    return everyFrame((elapsedMs) => play.advance(elapsedMs, 1, row));
  }, [play, row]);

  return (
    <div class="preview" aria-busy={play.isLoading.value}>
      <div
        ref={host}
        class="preview-scene"
        style={{ '--aspect': CROP.width / CROP.height }}
        role="img"
        aria-label="The gun, firing at dummies"
      />
      <div class="preview-mana">
        <RangeMana play={play} row={row} firing={firing} />
      </div>
    </div>
  );
}
