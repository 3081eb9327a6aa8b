import { attemptOn } from '../../../../engine/runs/records.ts';
import { Picture } from '../../../../ui/Icon.tsx';
import { dailyRule, RecentDays } from '../../../../ui/RecentDays.tsx';
import { challengesOf, dailyOn, recordOf } from '../../rules/camp/courses.ts';
import { PLAIN_SETUP } from '../../rules/state.ts';
import { iconNamed } from '../pictures.ts';
import { ChallengeCard } from './ChallengeCard.tsx';
import { bestOf, stageOf } from './course-words.ts';
import type { PageProps } from './page-props.ts';
import { TextCard } from './TextCard.tsx';
import './ChallengesPage.css';

function Daily(props: PageProps & { day: string }) {
  const { plainContent: content, records, unfinished, day, onDaily, onResume } = props;
  const course = dailyOn(content, day);
  if (!course) return null;
  const attempt = attemptOn(records, day);
  const underWay = unfinished?.state.day === day ? unfinished.state : undefined;
  const result = attempt && `Today: ${attempt.won ? 'won' : `room ${attempt.depth}`}, score ${attempt.score}`;
  return (
    <ChallengeCard
      content={content}
      course={course}
      result={underWay ? stageOf(underWay) : (result ?? 'Not played today')}
      prize={attempt ? (attempt.won ? 'won' : 'missed') : 'waiting'}
      verb={underWay ? 'Resume' : attempt ? 'Practise' : 'Play'}
      onPlay={underWay ? onResume : onDaily}
    >
      <p class="well">{dailyRule(records, day)}</p>
      <p class="quiet">Seed {day}, until midnight UTC.</p>
    </ChallengeCard>
  );
}

export function ChallengesPage(props: PageProps & { day: string }) {
  const { content, profile, records, day, onStart } = props;
  return (
    <div class="camp-board challenges-page" data-scrolls>
      <h2 class="spoken-only">Challenges</h2>
      <Daily {...props} />
      <TextCard class="recent-days slab">
        <h3 class="caption inked">
          <Picture src={iconNamed('daily')} /> Daily runs: room and score
        </h3>
        <RecentDays records={records} day={day} />
      </TextCard>
      {challengesOf(content, 'trial').map((course) => (
        <ChallengeCard
          key={course.id}
          content={content}
          course={course}
          result={bestOf(profile, course)}
          prize={recordOf(profile, course).wins > 0 ? 'won' : 'waiting'}
          verb="Play"
          onPlay={() => onStart({ ...PLAIN_SETUP, course: course.id }, '')}
        />
      ))}
    </div>
  );
}
