import { Picture } from '../../../../ui/Icon.tsx';
import type { Content } from '../../rules/content-types.ts';
import { heroIn } from '../../rules/gear/hero.ts';
import type { Outfit } from '../../rules/gear/outfit.ts';
import { art } from '../art.ts';
import plinth from './plinth.svg';
import './HeroFigure.css';

/** A square, `--figure` wide, or else as wide as its box. */
export function HeroFigure({ content, outfit }: { content: Content; outfit: Outfit }) {
  const { character, attack } = heroIn(content, outfit);
  const weapon = art.find(attack.sprite);
  return (
    <span class="hero-figure">
      <Picture src={plinth} class="hero-figure-plinth" />
      <span key={character.id} class="hero-figure-pose">
        <Picture src={art.get(character.body.sprite)} class="hero-figure-body" />
        {weapon && <Picture key={attack.sprite} src={weapon} class="hero-figure-weapon" />}
      </span>
    </span>
  );
}
