import { Entry } from '../../../ui/Entry.tsx';
import type { Content } from '../rules/content.ts';
import { BAG_SLOTS, PASSIVE_SLOTS } from '../rules/tuning.ts';
import { art } from './art.ts';
import { enemyText, itemText, passiveText, rangeText } from './words.ts';

interface Topic {
  name: string;
  sprite: string;
  text: string;
}

const BASICS: Topic[] = [
  {
    name: 'The door',
    sprite: 'door',
    text: 'It opens when the last enemy dies. You score the number of every enemy you kill.',
  },
  {
    name: 'Attacking',
    sprite: 'slime',
    text: 'Walk into an enemy. It always dies, and costs you its number in health, less your weapon.',
  },
  {
    name: 'Turns',
    sprite: 'hero',
    text: 'Moving, attacking, drinking and casting take a turn. Then bows shoot, and then archers. Enemies never move.',
  },
  {
    name: 'The backpack',
    sprite: 'fist',
    text: `It has ${BAG_SLOTS} slots. Your best melee weapon is used, unless you choose another, or bare hands.`,
  },
  {
    name: 'Mines',
    sprite: 'mine',
    text: 'Hidden, and fatal. Each tile you have stood on counts the mines on its four sides. A ? marks a step that may be mined.',
  },
  {
    name: 'No guessing',
    sprite: 'flag',
    text: 'No mine is under anything you can see, and the clues always show a safe way to everything. You can flag tiles, and a walk goes round them.',
  },
];

function Section({ title, topics }: { title: string; topics: Topic[] }) {
  return (
    <>
      <h3 class="caption inked">{title}</h3>
      <div class="entries">
        {topics.map(({ name, sprite, text }) => (
          <Entry key={name} picture={art.get(sprite)} title={name} text={text} />
        ))}
      </div>
    </>
  );
}

export function Guide({ content }: { content: Content }) {
  const enemies = content.enemies.all
    .map((type) => ({ ...type, text: enemyText(type) }))
    .filter(({ text }) => text);
  const loot = [...content.weapons.all, ...content.items.all].map((type) => ({
    ...type,
    text: itemText(type, rangeText(type.value)),
  }));
  const passives = content.passives.all.map((type) => ({
    ...type,
    name: `${type.name}, ${type.price} gold`,
    text: passiveText(type),
  }));
  return (
    <>
      <Section title="Basics" topics={BASICS} />
      <Section title="Special enemies" topics={enemies} />
      <Section title="Weapons and items" topics={loot} />
      <Section title={`Passives: ${PASSIVE_SLOTS} slots, for the whole run`} topics={passives} />
    </>
  );
}
