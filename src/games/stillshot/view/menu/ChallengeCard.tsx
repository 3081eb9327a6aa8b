import type { ComponentChildren } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import type { Content, Course } from '../../rules/content-types.ts';
import { plainPiece } from '../../rules/gear/outfit.ts';
import { lastRoom } from '../../rules/route.ts';
import { ItemTile, labelOf, titleOf } from '../gear/ItemTile.tsx';
import { lexiconFor, wordsOf } from '../words.ts';
import { CourseBanner } from './CourseBanner.tsx';
import { kindOf } from './course-words.ts';

interface ChallengeCardProps {
  content: Content;
  course: Course;
  /** How the player has fared. */
  result: string;
  prize: 'waiting' | 'won' | 'missed';
  verb: string;
  onPlay(): void;
  /** More of its rules. */
  children?: ComponentChildren;
}

const PRIZE_NAMES = { waiting: 'Prize', won: 'Won', missed: 'Missed' };

export function ChallengeCard({
  content,
  course,
  result,
  prize,
  verb,
  onPlay,
  children,
}: ChallengeCardProps) {
  if (!course.challenge) return null;
  const { outfit, perks, abilities, prize: find } = course.challenge;
  const prizePiece = plainPiece(find.type.id, find.rarity);
  return (
    <div class="camp-card challenge-card slab">
      <CourseBanner content={content} course={course} outfit={outfit} kind={kindOf(content, course)}>
        {lastRoom(course)} rooms
      </CourseBanner>
      <div class="challenge-rules">
        <p>{course.about}</p>
        {perks.map((perk) => (
          <p key={perk.id} class="well">
            <Prose words={wordsOf(perk)} lexicon={lexiconFor(content)} />
          </p>
        ))}
        {abilities.length > 0 && (
          <p class="quiet">Starts with {abilities.map(({ name }) => name).join(', ')}.</p>
        )}
        {children}
      </div>
      <div class="challenge-kit">
        <span class="caption inked">Fixed gear</span>
        {outfit.pieces.map((piece) => (
          <span key={piece.type} title={labelOf(content, piece)}>
            <ItemTile content={content} piece={piece} />
          </span>
        ))}
        <span class="caption inked">{PRIZE_NAMES[prize]}</span>
        <span class="challenge-prize" title={titleOf(content, prizePiece)} data-prize={prize}>
          <ItemTile content={content} piece={prizePiece}>
            {prize === 'won' && <Icon name="check" />}
          </ItemTile>
        </span>
      </div>
      <div class="challenge-start">
        <p class="quiet">{result}</p>
        <Button
          tone={prize === 'waiting' ? 'action' : 'plain'}
          label={`${verb} ${course.name}`}
          onPress={onPlay}
        >
          {verb}
        </Button>
      </div>
    </div>
  );
}
