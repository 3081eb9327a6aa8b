import { useEffect } from 'preact/hooks';
import { audio } from '../../../../../platform/audio/audio.ts';
import { flashesOn } from '../../../../../platform/player-data.ts';
import { Button } from '../../../../../ui/Button.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import type { Merge } from '../../../rules/camp/merging.ts';
import { ItemTile, titleOf } from '../../gear/ItemTile.tsx';
import { campSounds } from '../../sounds/camp.ts';
import { rarityLook } from '../../words.ts';
import { motionIsReduced } from '../motion.ts';
import type { Outfitting } from '../outfitting.ts';
import { MergePreview } from './MergePreview.tsx';
import { MergeYield } from './MergeYield.tsx';
import './Forging.css';

/** The sound starts with the first of its three blows. Forging.css times the others, and the chord, from here. */
const FIRST_BLOW_MS = 700;
const SPARKS = Array.from({ length: 14 }, (_, at) => at);

interface ForgingProps {
  outfitting: Outfitting;
  /** They are made and saved already. The last is of the highest rarity, and is the one shown being forged. */
  merges: readonly Merge[];
  onClose(): void;
}

export function Forging({ outfitting, merges, onClose }: ForgingProps) {
  const { content } = outfitting;
  useEffect(() => {
    const timer = setTimeout(() => audio.play(campSounds.merge), motionIsReduced() ? 0 : FIRST_BLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  const merge = merges.at(-1);
  if (!merge) return null;
  const { result, consumed } = merge;
  const first = { ...result, rarity: result.rarity - 1 };
  const footer = (
    <Button first tone="action" onPress={onClose}>
      Continue
    </Button>
  );
  return (
    <Dialog title="Merged!" reading footer={footer} onClose={onClose}>
      <div
        class="forging"
        data-flashes={flashesOn.value || undefined}
        style={{
          '--glow': `var(--${rarityLook(content, result.rarity).colour})`,
          '--first-blow': `${FIRST_BLOW_MS}ms`,
        }}
      >
        <div class="forging-show" aria-hidden="true">
          <span class="forging-rays" />
          {[first, ...consumed].map((item, at) => (
            <span key={item.id} class="forging-part" style={{ '--at': at }}>
              <ItemTile content={content} piece={item} />
            </span>
          ))}
          <span class="forging-ring" />
          {SPARKS.map((at) => (
            <span key={at} class="forging-spark" style={{ '--turn': `${at / SPARKS.length}turn` }} />
          ))}
          <span class="forging-result">
            <ItemTile content={content} piece={result} />
          </span>
        </div>
        <p class="forging-name inked">{titleOf(content, result)}</p>
      </div>
      {merges.length > 1 ? (
        <MergeYield content={content} merges={merges} />
      ) : (
        <MergePreview outfitting={outfitting} first={first} merge={merge} />
      )}
    </Dialog>
  );
}
