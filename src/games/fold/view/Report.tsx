import type { ReportProps } from '../../../ui/cabinet.ts';
import { DamageReport } from '../../../ui/DamageReport.tsx';
import type { Fold } from '../rules/state.ts';

export function Report({ state }: ReportProps<Fold, undefined>) {
  return <DamageReport sources={state.tally.damageDealt} />;
}
