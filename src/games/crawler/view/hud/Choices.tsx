import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Entry } from '../../../../ui/Entry.tsx';
import { thingAt } from '../../rules/board.ts';
import type { BoardCommand } from '../../rules/commands.ts';
import { refusalOf } from '../../rules/refusals.ts';
import { art, pictureOf } from '../art.ts';
import type { PlayView } from '../play-view.ts';
import { SLOT_ACTIONS, scheme } from '../scheme.ts';
import { deathText, describeCarried, describeOnFloor, passiveText } from '../words.ts';

interface ChoiceProps {
  view: PlayView;
  onPause(): void;
}

function optionsFor({ controller, shown }: PlayView) {
  const encounter = shown.value;
  const { content, hero } = encounter;
  if (controller.choosing.value === 'item') {
    return hero.bag.flatMap((item, slot) => {
      const command: BoardCommand = { type: 'swap', slot };
      return item
        ? [{ command, picture: pictureOf(content, item), ...describeCarried(encounter, item) }]
        : [];
    });
  }
  const ids = hero.passives.map(({ id }) => id);
  return [...new Set(ids)].map((id) => {
    const type = content.passives.get(id);
    const command: BoardCommand = { type: 'buy', replace: ids.lastIndexOf(id) };
    const copies = ids.filter((other) => other === id).length;
    const title = copies > 1 ? `${type.name} (one of ${copies})` : type.name;
    return { command, picture: art.get(type.sprite), title, text: passiveText(type) };
  });
}

/** Asks which slot to give up for what is underfoot. */
function Swap({ view, onPause }: ChoiceProps) {
  const { controller } = view;
  const encounter = view.shown.value;
  const found = thingAt(encounter.board, encounter.board.heroTile);
  const close = () => {
    controller.choosing.value = undefined;
  };
  const choose = (command: BoardCommand) => {
    close();
    controller.command(command);
  };
  const chooseSlot = (action: string) => {
    const slot = SLOT_ACTIONS.map(String).indexOf(action);
    if (slot >= 0 && controller.choosing.value === 'item') choose({ type: 'swap', slot });
  };
  if (!found) return null;
  const options = optionsFor(view).filter(({ command }) => !refusalOf(encounter, command));
  return (
    <Dialog
      title="Swap"
      choice
      onClose={close}
      onEscape={onPause}
      shortcuts={{ scheme, onAction: chooseSlot }}
    >
      <Entry picture={pictureOf(encounter.content, found)} {...describeOnFloor(encounter, found)} />
      <h3 class="caption inked">{found.kind === 'passive' ? 'Give up for good' : 'Leave on the floor'}</h3>
      {options.map(({ command, ...entry }, index) => (
        <Entry key={index} {...entry} onPress={() => choose(command)} />
      ))}
      <Button first onPress={close}>
        Keep what I have
      </Button>
    </Dialog>
  );
}

/** In practice a death can be taken back. */
function SecondChance({ view, onPause }: ChoiceProps) {
  const { content, hero } = view.shown.value;
  const undo = () => view.controller.command({ type: 'undo' });
  return (
    <Dialog
      title="You died"
      choice
      onEscape={onPause}
      shortcuts={{ scheme, onAction: (action) => action === 'undo' && undo() }}
    >
      <p>{hero.slainBy && deathText(content, hero.slainBy)}</p>
      <ButtonRow>
        <Button first tone="action" icon="undo" onPress={undo}>
          Undo
        </Button>
        <Button onPress={() => view.controller.command({ type: 'concede' })}>End the run</Button>
      </ButtonRow>
    </Dialog>
  );
}

export function Choices({ view, onPause }: ChoiceProps) {
  if (view.controller.choosing.value) return <Swap view={view} onPause={onPause} />;
  const fallen = view.practice && view.shown.value.hero.health === 0 && !view.busy.value;
  return fallen ? <SecondChance view={view} onPause={onPause} /> : null;
}
