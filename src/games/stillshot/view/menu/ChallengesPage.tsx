import { Picture } from '../../../../ui/Icon.tsx';
import { attemptOn, challengesOf, dailyOn, recordOf } from '../../rules/camp/courses.ts';
import type { Profile } from '../../rules/camp/profile-format.ts';
import { PLAIN_SETUP } from '../../rules/state.ts';
import { iconNamed } from '../pictures.ts';
import { ChallengeCard } from './ChallengeCard.tsx';
import { bestOf, stageOf } from './course-words.ts';
import type { PageProps } from './page-props.ts';
import { TextCard } from './TextCard.tsx';
import './ChallengesPage.css';

const RECENT_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

function RecentDays({ profile, day }: { profile: Profile; day: string }) {
  const dates = Array.from(
    { length: RECENT_DAYS },
    (_, place) => new Date(Date.parse(day) - (RECENT_DAYS - 1 - place) * DAY_MS),
  );
  return (
    <TextCard class="recent-days slab">
      <h3 class="caption inked">
        <Picture src={iconNamed('daily')} /> Daily runs: room and score
      </h3>
      <ol>
        {dates.map((date) => {
          const attempt = attemptOn(profile, date.toISOString().slice(0, day.length));
          return (
            <li key={date.getTime()} class="well" data-won={attempt?.won || undefined}>
              <span class="quiet">
                {date.toLocaleDateString('en', { weekday: 'short', timeZone: 'UTC' })}
              </span>
              <span class="inked">{attempt?.won ? 'Won' : (attempt?.room ?? '–')}</span>
              <span>{attempt?.score}</span>
            </li>
          );
        })}
      </ol>
    </TextCard>
  );
}

function Daily({ content, profile, unfinished, day, onStart, onResume }: PageProps & { day: string }) {
  const course = dailyOn(content, day);
  if (!course) return null;
  const attempt = attemptOn(profile, day);
  const underWay = unfinished?.state.day === day ? unfinished.state : undefined;
  const start = () => onStart({ course: course.id, outfit: null, day }, day);
  const result = attempt && `Today: ${attempt.won ? 'won' : `room ${attempt.room}`}, score ${attempt.score}`;
  return (
    <ChallengeCard
      content={content}
      course={course}
      result={underWay ? stageOf(underWay) : (result ?? 'Not played today')}
      prize={attempt ? (attempt.won ? 'won' : 'missed') : 'waiting'}
      verb={underWay ? 'Resume' : attempt ? 'Practise' : 'Play'}
      onPlay={underWay ? onResume : start}
    >
      <p class="well">
        {attempt
          ? "Today's attempt is recorded. Later ones are practice, and are not ranked."
          : 'Everyone gets the same rooms today. Your first attempt is the one recorded.'}
      </p>
      <p class="quiet">Seed {day}, until midnight UTC.</p>
    </ChallengeCard>
  );
}

export function ChallengesPage(props: PageProps & { day: string }) {
  const { content, profile, day, onStart } = props;
  return (
    <div class="camp-board challenges-page" data-scrolls>
      <h2 class="spoken-only">Challenges</h2>
      <Daily {...props} />
      <RecentDays profile={profile} day={day} />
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
