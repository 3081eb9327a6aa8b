// All that one `fivefold simulate` found. The JSON is this, and the summary and the report are made from it.

import type { Difference } from '../../engine/balance/difference.ts';
import type { Findings } from '../../engine/balance/findings.ts';
import type { Observer } from '../../engine/balance/observer.ts';
import type { BotName } from '../../engine/core/bot.ts';
import type { PackSummary } from '../../engine/core/content.ts';
import type { BotResult } from '../../engine/runs/simulate.ts';
import type { Setting } from './setups.ts';

export interface Trial {
  results: BotResult[];
  findings: Findings;
}

/** Its own trial is the one with the packs. */
export interface Study extends Trial, Pick<Observer, 'unit' | 'yardstick'> {
  game: string;
  bot: BotName;
  seed: string;
  setup: Setting[];
  packs: PackSummary[];
  /** Null with no packs. */
  comparison: { withoutPacks: Trial; difference: Difference } | null;
}
