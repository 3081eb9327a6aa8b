import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameTypes } from '../engine/core/game.ts';
import { Button, ButtonRow } from './Button.tsx';
import type { Card, MenuProps } from './cabinet.ts';
import { Dialog } from './Dialog.tsx';
import { ErrandButtons } from './ErrandButtons.tsx';
import { SeedField } from './Fields.tsx';
import { HighScores } from './HighScores.tsx';
import { type Figure, Figures, Tags } from './Meters.tsx';
import { useMenu } from './use-menu.ts';
import './TitleScreen.css';

interface TitleScreenProps<T extends GameTypes, Profile> {
  card: Card;
  menu: MenuProps<T, Profile>;
  /** It lays out the grid areas `back`, `settings`, `title` and `panel`. */
  class: string;
  /** The address of the picture behind it. */
  scene: string;
  /** For a new run. */
  setup: T['setup'];
  startLabel: string;
  /** Said above the start button, while there is no run to resume. */
  note?: string;
  /** The game's own, before Guide and Records. */
  buttons: ComponentChildren;
  guide: ComponentChildren;
  /** The profile's, for the records. */
  figures: readonly Figure[];
  children?: ComponentChildren;
}

/** A game's menu over a picture: its title, starting and resuming, the seed, the guide and the records. */
export function TitleScreen<T extends GameTypes, Profile>(props: TitleScreenProps<T, Profile>) {
  const { card, menu, scene, setup, startLabel, note, buttons, guide, figures, children } = props;
  const { records, unfinished, onStart, onResume, onSettings, onLeave } = menu;
  const screen = useRef<HTMLElement>(null);
  const [open, setOpen] = useState<'guide' | 'records'>();
  const [seed, setSeed] = useState('');
  const start = () => onStart(setup, seed);
  const close = () => setOpen(undefined);
  useMenu(screen, { layer: 'screen', onBack: onLeave });

  return (
    <main ref={screen} class={`title-screen ${props.class}`}>
      <img class="title-scene" src={scene} alt="" draggable={false} />
      <Button class="title-back" icon="back" label="Shelf" onPress={onLeave} />
      <Button class="title-settings" icon="cog" label="Settings" onPress={onSettings} />
      <h1 class="inked">{card.title}</h1>
      {children}
      <div class="title-panel slab">
        {unfinished && (
          <p class="title-status">
            {card.depthName} {unfinished.depth} · {Math.ceil(unfinished.health)} health · score{' '}
            {unfinished.score}
            <Tags labels={unfinished.labels} />
          </p>
        )}
        {!unfinished && note && <p class="title-status">{note}</p>}
        <ButtonRow>
          <Button first tone="action" size="large" onPress={unfinished ? onResume : start}>
            {unfinished ? 'Resume' : startLabel}
          </Button>
          {unfinished && <Button onPress={start}>New run</Button>}
        </ButtonRow>
        <SeedField value={seed} onChange={setSeed} onEnter={start} />
        <ButtonRow>
          {buttons}
          <Button onPress={() => setOpen('guide')}>Guide</Button>
          <Button onPress={() => setOpen('records')}>Records</Button>
        </ButtonRow>
        <ErrandButtons {...menu} />
      </div>
      {open === 'records' && (
        <Dialog title="Records" reading onClose={close}>
          <Figures
            figures={[...figures, { label: 'High score', value: records.highScores[0]?.score ?? 0 }]}
          />
          <HighScores records={records} depthName={card.depthName} />
        </Dialog>
      )}
      {open === 'guide' && (
        <Dialog title="How to play" wide reading onClose={close}>
          {guide}
        </Dialog>
      )}
    </main>
  );
}
