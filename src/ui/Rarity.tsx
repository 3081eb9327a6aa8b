import './Rarity.css';

export interface Rarity {
  name: string;
  /** From 1, of the most that the game has. */
  pips: number;
  mostPips: number;
  colour: 'common' | 'uncommon' | 'rare' | 'epic' | 'legendary';
}

/** Pips and, unless it is `plain`, a name, so that colour is never the only cue. */
export function RarityPips({ rarity, plain }: { rarity: Rarity; plain?: boolean }) {
  return (
    <span class="rarity inked" style={{ '--rarity': `var(--${rarity.colour})` }}>
      {Array.from({ length: rarity.mostPips }, (_, pip) => (
        <span key={pip} class="rarity-pip" data-lit={pip < rarity.pips || undefined} />
      ))}
      <span class={plain ? 'spoken-only' : 'rarity-name'}>{rarity.name} </span>
    </span>
  );
}
