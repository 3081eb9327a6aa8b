// What the editor shows of a gun in the few seconds that a bot watches it.

import { distance } from '../../../engine/arena/geometry.ts';
import type { World } from '../../../engine/arena/state.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import type { Content, Fitting } from '../rules/content-types.ts';
import type { Row } from '../rules/gun/parts.ts';
import { type Findings, type Specification, Trial } from '../rules/trial.ts';
import { estimateOf } from './estimate.ts';
import { heldPullsPerSecond, SILENT_SECONDS } from './pacing.ts';

const WATCHED_SECONDS = 4;
/** What the other dummies take counts for this much, since tanks seldom stand so close together. */
const BYSTANDER_SHARE = 0.25;
/** A gun that must be aimed further off than this, in radians, misses the preview's mark through no fault of its own. */
const MOST_LEAN = 0.12;
/** However well a gun reads, it is not believed to do more than this many times what it showed. */
const MOST_BENEFIT_OF_DOUBT = 2;

type Preview = Specification & Findings;

const watched = new WeakMap<Row, { fittings: readonly Fitting[]; preview: Preview }>();

export function previewOf(content: Content, row: Row, fittings: readonly Fitting[]): Preview {
  const known = watched.get(row);
  if (known?.fittings === fittings) return known.preview;
  const trial = new Trial(content, row, fittings, WATCHED_SECONDS);
  while (!trial.isTimed) trial.step();
  const preview = { ...trial.specification, ...trial.findings };
  watched.set(row, { fittings, preview });
  return preview;
}

/** About how often the preview fired. */
function pullsIn(preview: Preview): number {
  const { secondsToExplosion, shotsPerSecond } = preview;
  if (secondsToExplosion === undefined) return WATCHED_SECONDS * shotsPerSecond;
  const secondsLeft = Math.max(0, WATCHED_SECONDS - secondsToExplosion - SILENT_SECONDS / 2);
  return 1 + secondsToExplosion * shotsPerSecond + Math.floor(secondsLeft * heldPullsPerSecond(preview));
}

/** Midway between what was expected and what was seen, for a gun that the preview is fair to. */
export function provenWorthOf(
  content: Content,
  world: World,
  row: Row,
  fittings: readonly Fitting[],
): number {
  const { worth, damagePerSecond, pullsPerSecond, range, lean } = estimateOf(world, row);
  const { stand, targets } = content.range;
  const toMark = distance(stand, targets[0] ?? stand) * TILE;
  if (range < toMark / 2 || Math.abs(lean) > MOST_LEAN || damagePerSecond === 0) return worth;
  const preview = previewOf(content, row, fittings);
  const toOthers = preview.damagePerSecond - preview.damagePerSecondToMark;
  const seen = (preview.damagePerSecondToMark + toOthers * BYSTANDER_SHARE) * WATCHED_SECONDS;
  const shareOfHopes = ((seen / pullsIn(preview)) * pullsPerSecond) / damagePerSecond;
  return worth * Math.min(Math.sqrt(shareOfHopes), shareOfHopes * MOST_BENEFIT_OF_DOUBT);
}
