import { audio } from '../../../../platform/audio/audio.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Icon, Picture } from '../../../../ui/Icon.tsx';
import { Tags } from '../../../../ui/Meters.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Level } from '../../rules/level.ts';
import { art, sceneNamed } from '../art.ts';
import { standingOf } from '../profile.ts';
import type { Profile } from '../profile-format.ts';
import { beatsPar, parOf, stopwatchOf } from '../times.ts';
import './Levels.css';

interface LevelsProps {
  content: Content;
  /** Without packs. A level that a pack adds is open from the start. */
  plainContent: Content;
  profile: Profile;
  onChoose(level: Level): void;
  onClose(): void;
}

function LevelTile({
  level,
  index,
  plainContent,
  profile,
  onChoose,
}: { level: Level; index: number } & Pick<LevelsProps, 'plainContent' | 'profile' | 'onChoose'>) {
  const standing = standingOf(profile, level);
  const isLocked = index > 0 && !standing && plainContent.levels.find(level.id) !== undefined;
  const best = standing?.best;
  const par = parOf(level);
  const choose = () => {
    audio.play(isLocked ? uiSounds.back : uiSounds.press);
    if (!isLocked) onChoose(level);
  };
  return (
    <button type="button" class="level-tile slab" aria-disabled={isLocked} onClick={choose}>
      <Picture class="level-picture" src={sceneNamed(`level-${level.scenery}`)} />
      {best && beatsPar(best.ticks, level) && (
        <img class="level-medal" src={art.get('medal')} alt="Par beaten" />
      )}
      <strong class="inked">
        {index + 1}. {level.name}
      </strong>
      {isLocked ? (
        <span>
          <Icon name="lock" /> Finish level {index} first
        </span>
      ) : (
        <>
          <span>
            {[best && `Best ${stopwatchOf(best.ticks)}`, par && `Par ${par}`].filter(Boolean).join(' · ')}
          </span>
          <span>
            {standing?.mostCoins ?? 0} of {level.coins.length} coins <Tags labels={best?.labels ?? []} />
          </span>
        </>
      )}
    </button>
  );
}

export function Levels({ content, plainContent, profile, onChoose, onClose }: LevelsProps) {
  return (
    <Dialog title="Levels" wide onClose={onClose}>
      <div class="level-tiles" data-scrolls>
        {content.levels.all.map((level, index) => (
          <LevelTile key={level.id} {...{ level, index, plainContent, profile, onChoose }} />
        ))}
      </div>
    </Dialog>
  );
}
