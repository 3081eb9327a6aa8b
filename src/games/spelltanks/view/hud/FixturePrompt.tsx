import { input } from '../../../../platform/input/input.ts';
import { Button } from '../../../../ui/Button.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import type { Content } from '../../rules/content-types.ts';
import { fittingsNamed } from '../../rules/encounter.ts';
import type { Fixture } from '../../rules/fixtures.ts';
import { dungeonAt } from '../../rules/map.ts';
import { PARTS_OFFERED, SLOTS } from '../../rules/tuning.ts';
import { scheme } from '../scheme.ts';
import type { Readings } from './readings.ts';
import './FixturePrompt.css';

function forgeGifts(content: Content, slots: number): string {
  const fittings = fittingsNamed(content, content.campaign.forgeFittings).map(({ name }) => `a ${name}`);
  const gifts = [...(slots < SLOTS.most ? ['a slot'] : []), ...fittings, 'a part of your choice'];
  return new Intl.ListFormat('en-GB').format(gifts);
}

function wordsFor(fixture: Fixture, { content, place, gun }: Readings): [action: string, result: string] {
  const { circle, springHealth } = content.campaign;
  switch (fixture) {
    case 'gift':
      return ['Take the gift', `Choose one spell of ${PARTS_OFFERED}.`];
    case 'forge':
      return ['Use the forge', `Gain ${forgeGifts(content, gun.value.row.length - 1)}.`];
    case 'spring':
      return ['Drink from the spring', `It heals like ${springHealth} health in orbs, once.`];
    case 'circle':
      return ['Light the circle', `Stay inside through ${circle.waves} waves to earn a spell.`];
    case 'stairs':
      return [
        'Take the stairs',
        `To the ${dungeonAt(content, place.value.level + 1).name}. There is no way back.`,
      ];
  }
}

/** Over whatever the tank can use. On a touch screen it is the button that does so. */
export function FixturePrompt({ readings, onUse }: { readings: Readings; onUse(): void }) {
  const { fixture } = readings.inReach.value;
  if (!fixture) return null;
  const [action, result] = wordsFor(fixture, readings);
  const words = (
    <span class="fixture-words">
      <strong class="inked">{action}</strong> {result}
    </span>
  );
  return input.lastUsed.value === 'touch' ? (
    <Button class="fixture-prompt" onPress={onUse}>
      {words}
    </Button>
  ) : (
    <p class="fixture-prompt slab">
      <KeyHint scheme={scheme} action="use" /> {words}
    </p>
  );
}
