import { type Topic, Topics } from '../../../ui/Entry.tsx';
import type { Content } from '../rules/content-types.ts';
import {
  ABILITY_POINTS,
  BONUS_POINTS,
  CARDS_IN_AN_OFFER,
  ITEMS_IN_A_MERGE,
  POINTS_OF_AN_ITEM,
} from '../rules/tuning.ts';
import { art } from './art.ts';
import { iconNamed } from './pictures.ts';

function fighting({ economy }: Content): Topic[] {
  return [
    [
      'Stand still to shoot',
      art.get('reticle'),
      'Standing still attacks the closest enemy in sight. Moving never attacks, so dodge, then stop.',
    ],
    [
      'Read the warnings',
      art.get('toadstool'),
      'Every enemy winds up before it attacks. Red, hatched ground is about to be hit.',
    ],
    [
      'Coins',
      art.get('coin'),
      'Touch one for its experience at once. When the room is cleared the rest fly to you, and their money is yours.',
    ],
    [
      'Abilities',
      iconNamed('twin-shot'),
      `Each level offers ${CARDS_IN_AN_OFFER}. They combine, and last until the run ends. One with ranks can be taken again.`,
    ],
    [
      'Angels and bosses',
      art.get('angel'),
      `In each ten rooms, the fifth has an angel, who heals ${economy.angelPercent}% or blesses you. The tenth has a boss.`,
    ],
    [
      'Protection',
      iconNamed('protection'),
      'Each charge takes one hit for you. They refill at each set of ten rooms.',
    ],
  ];
}

function growing({ economy }: Content): Topic[] {
  return [
    [
      'Loot is kept',
      iconNamed('tab-inventory'),
      'Win, fall or abandon: the money and items of every cleared room come home. Gear is fixed when a run starts.',
    ],
    [
      'No grind',
      iconNamed('fortune'),
      `Only your class's items drop, and later chapters drop rarer ones. At least one drop in ${economy.pityDrops} is a copy of your least rare equipped item.`,
    ],
    [
      'Upgrade and merge',
      iconNamed('merge'),
      `Coins raise an item's level. ${ITEMS_IN_A_MERGE} of a kind and rarity merge into the next rarity, and the coins spent on the others come back.`,
    ],
    [
      'Customise',
      iconNamed('anvil'),
      `An item has ${POINTS_OF_AN_ITEM} points, free to move. ${BONUS_POINTS} in one attribute give a bonus, and ${ABILITY_POINTS} a unique ability. An attachment trades one stat for another.`,
    ],
    [
      'Classes',
      iconNamed('tab-heroes'),
      'Each has its own coins, items and level. Clearing rooms levels it, and unlocks its characters.',
    ],
    [
      'Challenges',
      iconNamed('tab-challenges'),
      'Trials and the daily run lend you their gear, and pay a prize in place of drops.',
    ],
  ];
}

export function Guide({ content }: { content: Content }) {
  return (
    <>
      <Topics title="In a run" topics={fighting(content)} />
      <Topics title="Between runs" topics={growing(content)} />
    </>
  );
}
