import { GOALS, type Goal } from '../../engine/runs/records.ts';
import type { Card } from '../../ui/cabinet.ts';
import { iconAddress } from '../../ui/Icon.tsx';
import './Goals.css';

const NAMES: Record<Goal, string> = { try: 'Try', finish: 'Finish', master: 'Master' };

/** One that is not met is a dark socket. */
function Star({ isMet }: { isMet: boolean }) {
  return (
    <img
      class="picture goal-star"
      src={iconAddress('star')}
      alt={isMet ? 'Met:' : 'Not met:'}
      data-met={isMet || undefined}
      draggable={false}
    />
  );
}

export function Stars({ met }: { met: readonly Goal[] }) {
  return (
    <span class="goal-stars" role="img" aria-label={`${met.length} of ${GOALS.length} goals met`}>
      {GOALS.map((goal) => (
        <Star key={goal} isMet={met.includes(goal)} />
      ))}
    </span>
  );
}

export function Goals({ card, met }: { card: Card; met: readonly Goal[] }) {
  return (
    <ul class="shelf-goals" aria-label={`Goals in ${card.title}`}>
      {GOALS.map((goal) => (
        <li key={goal}>
          <Star isMet={met.includes(goal)} />
          <span class="caption inked">{NAMES[goal]}</span> {card.goals[goal]}
        </li>
      ))}
    </ul>
  );
}
