import { DamageReport } from '../../../ui/DamageReport.tsx';
import type { State } from '../rules/state.ts';

export function Report({ state }: { state: State }) {
  return <DamageReport sources={state.tally.damageDealt} />;
}
