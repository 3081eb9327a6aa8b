import type { Session } from '../../../../platform/play/session.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Entry } from '../../../../ui/Entry.tsx';
import { type Direction, isWeapon, neighbour } from '../../../crawler/rules/public.ts';
import { describeCarried, pictureOf } from '../../../crawler/view/public.ts';
import { boardEncounterOf, dangerAfter, portalAt } from '../../rules/board.ts';
import type { Fold } from '../../rules/state.ts';
import { pictureNamed } from '../art.ts';

interface PortalDialogProps {
  session: Session<Fold>;
  direction: Direction;
  onClose(): void;
}

/** Says what a portal holds and gives, and asks whether to spend a weapon on it. */
export function PortalDialog({ session, direction, onClose }: PortalDialogProps) {
  const { state, loaded } = session.run;
  const encounter = boardEncounterOf(loaded.content, state);
  const found = portalAt(loaded.content, state.board, neighbour(state.board.heroTile, direction));
  if (!found) return null;
  const { portal, danger } = found;
  const enter = (slot: number | null) => {
    onClose();
    session.send({ type: 'enter', direction, slot });
  };
  const weapons = state.walker.bag.flatMap((item, slot) =>
    item && isWeapon(encounter.content, item, 'melee') ? { item, slot } : [],
  );

  const go = (
    <Button first tone="action" onPress={() => enter(null)}>
      Enter
    </Button>
  );
  return (
    <Dialog title={`${portal.name}, danger ${danger}`} choice onClose={onClose} footer={go}>
      <Entry picture={pictureNamed(portal.emblem)} title="" text={portal.about} />
      {weapons.length === 0 && (
        <p class="quiet">A melee weapon from the board can be spent here, to weaken what is inside.</p>
      )}
      {weapons.map(({ item, slot }) => {
        const left = dangerAfter(danger, item);
        return (
          <Entry
            key={slot}
            picture={pictureOf(encounter.content, item)}
            title={`Spend ${describeCarried(encounter, item).title} and enter`}
            text={`Danger ${left}: enemies have ${Math.round(100 - (100 * left) / danger)}% less health and damage.`}
            onPress={() => enter(slot)}
          />
        );
      })}
    </Dialog>
  );
}
