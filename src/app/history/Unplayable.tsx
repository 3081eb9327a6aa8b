import type { GameTypes } from '../../engine/core/game.ts';
import type { Replay } from '../../engine/runs/replay.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { accountOfReplay } from '../host/accounts.ts';
import type { Front } from '../host/front.ts';
import { timeOf } from '../viewer/moments.ts';
import { AccountView, lengthName } from './AccountView.tsx';
import './Unplayable.css';

/** A file may claim any number. */
const MOST_ROOMS_SHOWN = 1000;

interface UnplayableProps<T extends GameTypes, Profile> {
  front: Front<T, Profile>;
  replay: Replay;
  problem: string;
}

/** A replay that cannot be played tick by tick still gives its record and its seed. */
export function Unplayable<T extends GameTypes, Profile>({
  front,
  replay,
  problem,
}: UnplayableProps<T, Profile>) {
  const { card, desk } = front;
  const { holdings, defaultSetup } = desk.cabinet;
  const nameOf = (id: string) => holdings.look(desk.rack.loaded.value.content, id)?.name;
  const play = (
    <Button first tone="action" onPress={() => front.start({ setup: defaultSetup, seed: replay.seed })}>
      Play this seed
    </Button>
  );
  return (
    <Dialog title="The record of a run" wide reading onClose={() => front.closeOverlay()} footer={play}>
      <p>This replay cannot be watched: {problem}.</p>
      <AccountView front={front} account={accountOfReplay(replay, nameOf)} />
      <table class="room-record">
        <thead class="quiet">
          <tr>
            <th>{card.depthName}</th>
            <th>{lengthName(card)}</th>
            <th>Score</th>
            <th>Health</th>
            <th>Holding</th>
          </tr>
        </thead>
        <tbody>
          {replay.rooms.slice(0, MOST_ROOMS_SHOWN).map(({ depth, tick, score, health, build }, place) => (
            <tr key={place}>
              <td class="inked">{depth}</td>
              <td>{timeOf(card, tick)}</td>
              <td>{score}</td>
              <td>{Math.ceil(health)}</td>
              <td class="quiet">{build.map((id) => nameOf(id) ?? id).join(', ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
