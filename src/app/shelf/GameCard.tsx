import type { Standing } from '../../platform/storage/run-store.ts';
import type { Card } from '../../ui/cabinet.ts';
import { Icon, Picture } from '../../ui/Icon.tsx';
import { Tags } from '../../ui/Meters.tsx';
import { Stars } from './Goals.tsx';
import './GameCard.css';

interface GameCardProps {
  card: Card;
  standing: Standing;
  /** Places from the chosen card; negative is to its left. */
  offset: number;
  onPress(): void;
}

export function GameCard({ card, standing, offset, onPress }: GameCardProps) {
  const [best] = standing.records.highScores;
  const { unfinished } = standing;
  return (
    <button
      type="button"
      class="game-card slab"
      style={{ '--tone': card.colour, '--offset': offset, '--distance': Math.abs(offset) }}
      aria-current={offset === 0}
      tabIndex={-1}
      onClick={onPress}
    >
      <Picture class="game-card-cover" src={card.cover} />
      <span class="game-card-title inked" style={{ '--letters': card.title.length }}>
        {card.title}
      </span>
      <span class="game-card-tagline">{card.tagline}</span>
      <Stars met={standing.records.goals} />
      {best && (
        <span class="game-card-best">
          <Icon name="trophy" /> Best {best.score} · {card.depthName} {best.depth}
          <span class="game-card-labels">
            <Tags labels={best.labels} />
          </span>
        </span>
      )}
      {unfinished && (
        <span class="game-card-run slab inked">
          Unfinished: {card.depthName} {unfinished.depth}
        </span>
      )}
      {!best && !unfinished && <span class="game-card-new inked">NEW</span>}
    </button>
  );
}
