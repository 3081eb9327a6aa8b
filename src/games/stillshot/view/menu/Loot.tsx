import { CountUp } from '../../../../ui/CountUp.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { lessonsOf } from '../../rules/camp/banking.ts';
import { campOf, classStanding } from '../../rules/camp/camp.ts';
import { recordOf } from '../../rules/camp/courses.ts';
import type { Profile } from '../../rules/camp/profile-format.ts';
import type { Content, Find } from '../../rules/content-types.ts';
import { heroIn } from '../../rules/gear/hero.ts';
import { plainPiece } from '../../rules/gear/outfit.ts';
import { lastRoom } from '../../rules/route.ts';
import type { State } from '../../rules/state.ts';
import { art } from '../art.ts';
import { ItemTile, titleOf } from '../gear/ItemTile.tsx';
import { LevelBar } from '../heroes/LevelBar.tsx';
import { iconOf } from '../pictures.ts';
import './Loot.css';

function prizesOf(profile: Profile, { course, cleared, day }: State): Find[] {
  const { challenge } = course;
  if (!challenge || cleared < lastRoom(course)) return [];
  const wasFirst = challenge.kind === 'trial' ? recordOf(profile, course).wins === 1 : day !== null;
  return wasFirst ? [challenge.prize] : [];
}

/** What a run left to its class. The profile already includes the run. */
export function Loot({ content, state, profile }: { content: Content; state: State; profile: Profile }) {
  const { heroClass } = heroIn(content, state.outfit);
  const camp = campOf(profile, heroClass);
  const lessons = lessonsOf(state);
  const standing = classStanding(content, camp);
  const before = classStanding(content, { ...camp, experience: camp.experience - lessons });
  const unlocked = heroClass.characters.filter(
    ({ classLevel }) => classLevel > before.level && classLevel <= standing.level,
  );
  const pieces = [...prizesOf(profile, state), ...state.finds].map(({ type, rarity }) =>
    plainPiece(type.id, rarity),
  );
  return (
    <div class="loot well">
      <div class="loot-sums">
        <p>
          <Picture src={art.get('coin')} />
          <span class="inked">
            +<CountUp from={0} value={state.money} />
          </span>{' '}
          <span class="quiet">{heroClass.name} coins</span>
        </p>
        <p>
          <Picture src={iconOf(heroClass)} />
          <span class="inked">
            +<CountUp from={0} value={lessons} />
          </span>{' '}
          <span class="quiet">Experience</span>
        </p>
      </div>
      <LevelBar name={heroClass.name} standing={standing} />
      {standing.level > before.level && (
        <p class="loot-news inked">
          {heroClass.name} level {standing.level}!
        </p>
      )}
      {unlocked.map(({ id, name, body }) => (
        <p key={id} class="loot-news inked">
          <Picture src={art.get(body.sprite)} /> {name} is unlocked
        </p>
      ))}
      {pieces.length > 0 && (
        <ul class="loot-items" aria-label="Items">
          {pieces.map((piece, index) => (
            <li key={index} title={titleOf(content, piece)} style={{ '--order': index }}>
              <ItemTile content={content} piece={piece} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
