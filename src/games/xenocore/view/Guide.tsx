import { describeEntry, passageOf } from '../../../engine/arena/glossary.ts';
import type { Words } from '../../../engine/effects/words.ts';
import { Entry, type Topic, Topics } from '../../../ui/Entry.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import type { Element } from '../rules/content-schema.ts';
import type { Content } from '../rules/content-types.ts';
import { CARDS_OFFERED, ELEMENTS_DRAWN, FIGHTS_PER_REGION } from '../rules/tuning.ts';
import { art } from './art.ts';
import { ACTION_GLYPHS } from './pictures.ts';
import { lexiconFor } from './words.ts';

function actions({ day }: Content): Topic[] {
  return [
    [
      'Throw',
      ACTION_GLYPHS.throw,
      'The boomerang hurts going out and coming back. Press again to recall it, or hold to keep throwing. With no aim, it goes for the nearest enemy.',
    ],
    [
      'Spin',
      ACTION_GLYPHS.spin,
      `Boomerangs whirl round you and hurt everything near. It is ready again in ${day.spinSeconds} s.`,
    ],
    [
      'Dash',
      ACTION_GLYPHS.dash,
      `Nothing hurts you in a dash, and it crosses enemies but not walls. You hold ${day.dash.charges}, and each refills in ${day.dash.refillSeconds} s.`,
    ],
    [
      'Spell',
      ACTION_GLYPHS.spell,
      'Locked until an upgrade grants one. It spends energy, and every hit gives a little. The notch on the blue bar is its cost.',
    ],
  ];
}

function theDay({ regions }: Content): Topic[] {
  return [
    [
      'The way',
      art.get('reward-boss'),
      `There are ${regions.length} regions, each of ${FIGHTS_PER_REGION} fights, a shop and a boss. Every attack is marked in red before it lands.`,
    ],
    [
      'Doors',
      art.get('door-open'),
      'Each shows what its room will give: health, gems, a boomerang upgrade or an elemental one.',
    ],
    [
      'Upgrades',
      art.get('reward-element'),
      `Take one card of ${CARDS_OFFERED}. More pips mean bigger numbers. Each action holds one upgrade, and another replaces it. Hold two elements, and their duo may be dealt.`,
    ],
    [
      'Waves',
      art.get('melee'),
      'Every second elemental upgrade that you take adds a wave to each room. The card says when.',
    ],
    [
      'Armour',
      art.get('armour'),
      'A second bar, drained first. Until it breaks, hits do not interrupt. Each room beaten makes it more common.',
    ],
    [
      'The trader',
      art.get('merchant'),
      `A run draws ${ELEMENTS_DRAWN} elements for its doors. The snail sells only the others, and boomerang upgrades and health.`,
    ],
  ];
}

/** What its own status or zone does: the first that carries its tag. */
function effectOf(content: Content, { name, tag }: Element): Words {
  const lasting = (['statuses', 'zones'] as const).flatMap((list) =>
    content[list].all.filter(({ tags }) => tags.includes(tag)).map((type) => ({ list, type })),
  );
  const own = lasting.find(({ type }) => type.name === name) ?? lasting[0];
  return own ? passageOf(describeEntry(content, own.list, own.type.id, 0)) : [];
}

export function Guide({ content }: { content: Content }) {
  return (
    <>
      <Topics title="Actions" topics={actions(content)} />
      <Topics title="The day" topics={theDay(content)} />
      <h3 class="caption inked">Elements</h3>
      <div class="entries">
        {content.elements.all.map((element) => (
          <Entry
            key={element.id}
            picture={art.get(element.sprite)}
            title={element.name}
            text={
              <>
                <Prose words={effectOf(content, element)} lexicon={lexiconFor(content)} />{' '}
                <span class="quiet">{element.about}</span>
              </>
            }
          />
        ))}
      </div>
    </>
  );
}
