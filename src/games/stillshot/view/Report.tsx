import type { ReportProps } from '../../../ui/cabinet.ts';
import { DamageReport } from '../../../ui/DamageReport.tsx';
import type { Profile } from '../rules/camp/profile-format.ts';
import type { Stillshot } from '../rules/state.ts';
import { Loot } from './menu/Loot.tsx';
import { lexiconFor } from './words.ts';
import './Report.css';

export function Report({ content, state, profile, isBanked }: ReportProps<Stillshot, Profile>) {
  const lexicon = lexiconFor(content);
  const sources = state.tally.damageDealt.map((line) => ({
    ...line,
    colour: lexicon.split(line.source).find(({ colour }) => colour)?.colour ?? 'var(--energy)',
  }));
  return (
    <>
      {isBanked && <h3 class="caption inked">Loot kept</h3>}
      {isBanked && <Loot content={content} state={state} profile={profile} />}
      <DamageReport sources={sources} />
    </>
  );
}
