import type { GameTypes } from '../../engine/core/game.ts';
import type { Account } from '../../engine/runs/history.ts';
import type { Card } from '../../ui/cabinet.ts';
import { Picture } from '../../ui/Icon.tsx';
import { Figures, Tags } from '../../ui/Meters.tsx';
import type { Front } from '../host/front.ts';
import { seedLink } from '../route.ts';
import { timeOf } from '../viewer/moments.ts';
import './AccountView.css';

export function lengthName({ isTurnBased }: Card): string {
  return isTurnBased ? 'Turns' : 'Time';
}

/** As the game is now. Something that has since gone has none. */
export function pictureOf<T extends GameTypes, Profile>(
  { desk }: Front<T, Profile>,
  id: string,
): string | undefined {
  return desk.cabinet.holdings.look(desk.rack.loaded.value.content, id)?.picture;
}

/** A past run's figures, seed and build. */
export function AccountView<T extends GameTypes, Profile>({
  front,
  account,
}: {
  front: Front<T, Profile>;
  account: Account;
}) {
  const { card } = front;
  const { score, depth, tick, seed, labels, build } = account;
  return (
    <>
      <Figures
        figures={[
          { label: 'Score', value: score },
          { label: card.depthName, value: depth },
          { label: lengthName(card), value: timeOf(card, tick) },
        ]}
      />
      <p>
        <span class="quiet">Seed </span>
        <span class="seed">{seed}</span>
        <Tags labels={labels} />
      </p>
      {build.length > 0 && <h3 class="caption inked">Build</h3>}
      <ul class="past-build">
        {build.map(({ id, name, count }) => {
          const picture = pictureOf(front, id);
          return (
            <li key={id} class="well">
              {picture && <Picture src={picture} />}
              {count > 1 ? `${name} ×${count}` : name}
            </li>
          );
        })}
      </ul>
      <p class="quiet">
        A link to this seed: <span class="seed">{new URL(seedLink(card.id, seed), location.href).href}</span>
      </p>
    </>
  );
}
