import { DamageReport } from '../../../ui/DamageReport.tsx';
import type { Profile } from '../rules/camp/profile-format.ts';
import type { Content } from '../rules/content-types.ts';
import type { State } from '../rules/state.ts';
import { Loot } from './menu/Loot.tsx';
import { lexiconFor } from './words.ts';
import './Report.css';

export function Report({ content, state, profile }: { content: Content; state: State; profile: Profile }) {
  const lexicon = lexiconFor(content);
  const sources = state.tally.damageDealt.map((line) => ({
    ...line,
    colour: lexicon.split(line.source).find(({ colour }) => colour)?.colour ?? 'var(--energy)',
  }));
  return (
    <>
      <h3 class="caption inked">Loot kept</h3>
      <Loot content={content} state={state} profile={profile} />
      <DamageReport sources={sources} />
    </>
  );
}
