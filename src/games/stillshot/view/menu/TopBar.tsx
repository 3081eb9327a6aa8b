import { audio } from '../../../../platform/audio/audio.ts';
import { Button } from '../../../../ui/Button.tsx';
import { CountUp } from '../../../../ui/CountUp.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import { classStanding } from '../../rules/camp/camp.ts';
import { art } from '../art.ts';
import { iconOf } from '../pictures.ts';
import type { PageProps } from './page-props.ts';
import './TopBar.css';

export function TopBar({ content, camp, onLeave, onSettings, onClasses }: PageProps & { onClasses(): void }) {
  const heroClass = content.classes.get(camp.class);
  const { level, earned, needed } = classStanding(content, camp);
  const openClasses = () => {
    audio.play(uiSounds.open);
    onClasses();
  };
  return (
    <div class="camp-top">
      <Button icon="back" label="Shelf" onPress={onLeave} />
      <button
        type="button"
        class="camp-class"
        aria-label={`${heroClass.name} level ${level}`}
        style={{ '--full': `${(100 * earned) / needed}%` }}
        onClick={openClasses}
      >
        <Picture key={heroClass.id} src={iconOf(heroClass)} />
        <span class="inked">
          {heroClass.name} <b>{level}</b>
        </span>
      </button>
      <h1 class="inked">Stillshot</h1>
      <p class="camp-coins inked">
        <Picture key={camp.coins} src={art.get('coin')} />
        <span class="spoken-only">Coins </span>
        <CountUp value={camp.coins} />
      </p>
      <Button icon="cog" label="Settings" onPress={onSettings} />
    </div>
  );
}
