import type { ReportProps } from '../../../ui/cabinet.ts';
import { DamageReport } from '../../../ui/DamageReport.tsx';
import { Picture } from '../../../ui/Icon.tsx';
import { recordOf } from '../rules/camp/courses.ts';
import type { Profile } from '../rules/camp/profile-format.ts';
import type { Stillshot } from '../rules/state.ts';
import { Loot } from './menu/Loot.tsx';
import { vistaOf } from './pictures.ts';
import { lexiconFor } from './words.ts';
import './Report.css';

type Props = ReportProps<Stillshot, Profile>;

/** A chapter's first win opens the next. */
function OpenedChapter({ content: { chapters }, state: { course, outcome }, profile }: Props) {
  const isFirstWin = outcome === 'won' && !course.challenge && recordOf(profile, course).wins === 1;
  const next = chapters[chapters.indexOf(course) + 1];
  if (!isFirstWin || !next) return null;
  return (
    <p class="opened-chapter well">
      <Picture src={vistaOf(next)} />
      <span>
        <strong class="inked">{next.name}</strong> is now open to every class.
      </span>
    </p>
  );
}

export function Report(props: Props) {
  const { content, state, profile, isBanked } = props;
  const lexicon = lexiconFor(content);
  const sources = state.tally.damageDealt.map((line) => ({
    ...line,
    colour: lexicon.split(line.source).find(({ colour }) => colour)?.colour ?? 'var(--energy)',
  }));
  return (
    <>
      {isBanked && (
        <>
          <OpenedChapter {...props} />
          <h3 class="caption inked">Loot kept</h3>
          <Loot content={content} state={state} profile={profile} />
        </>
      )}
      <DamageReport sources={sources} />
    </>
  );
}
