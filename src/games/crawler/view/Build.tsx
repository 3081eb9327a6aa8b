import { Entry } from '../../../ui/Entry.tsx';
import type { Content } from '../rules/content.ts';
import type { State } from '../rules/run.ts';
import { art, pictureOf } from './art.ts';
import { describeCarried, passiveText } from './words.ts';

export function Build({ content, state: { hero } }: { content: Content; state: State }) {
  const ids = hero.passives.map(({ id }) => id);
  const passives = [...new Set(ids)].map((id) => {
    const type = content.passives.get(id);
    const copies = ids.filter((other) => other === id).length;
    const title = copies > 1 ? `${type.name} ×${copies}` : type.name;
    return { picture: art.get(type.sprite), title, text: passiveText(type, copies) };
  });
  const items = hero.bag.flatMap((item) =>
    item ? [{ picture: pictureOf(content, item), ...describeCarried({ content, hero }, item) }] : [],
  );
  const entries = [...passives, ...items];
  if (entries.length === 0)
    return <Entry picture={art.get('fist')} title="Bare hands" text="No passives, and an empty backpack." />;
  return (
    <div class="entries">
      {entries.map((entry, index) => (
        <Entry key={index} {...entry} />
      ))}
    </div>
  );
}
