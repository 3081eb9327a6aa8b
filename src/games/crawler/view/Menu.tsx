import { useEffect, useRef, useState } from 'preact/hooks';
import { prepareRenderer } from '../../../stage/screen.ts';
import { Button, ButtonRow } from '../../../ui/Button.tsx';
import type { MenuProps } from '../../../ui/cabinet.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrandButtons } from '../../../ui/ErrandButtons.tsx';
import { SeedField, Switch } from '../../../ui/Fields.tsx';
import { HighScores } from '../../../ui/HighScores.tsx';
import { Icon, Picture } from '../../../ui/Icon.tsx';
import { Tags } from '../../../ui/Meters.tsx';
import { useMenu } from '../../../ui/use-menu.ts';
import type { Crawler, Setup } from '../rules/run.ts';
import { art, sceneryOf } from './art.ts';
import { crawlerCard } from './card.ts';
import { Guide } from './Guide.tsx';
import { Ribbon } from './Ribbon.tsx';
import { crawlerAtlas } from './scene/atlas.ts';
import { Wall } from './Wall.tsx';
import './Menu.css';

export const ORDINARY_RUN: Setup = { practice: false, blind: false, lastRoom: null };

const CAST = ['door', 'bat', 'ogre', 'mummy', 'hero', 'slime', 'dice', 'gold'];

function CustomRun({ onStart, onClose }: Pick<MenuProps<Crawler>, 'onStart'> & { onClose(): void }) {
  const [setup, setSetup] = useState(ORDINARY_RUN);
  const [seed, setSeed] = useState('');
  const start = () => {
    onClose();
    onStart(setup, seed);
  };
  return (
    <Dialog title="Custom run" onClose={onClose}>
      <Switch
        label="Practice"
        hint="Undo any move. Not ranked."
        value={setup.practice}
        onChange={(practice) => setSetup({ ...setup, practice })}
      />
      <Switch
        label="Blind"
        hint="No mine clues at all."
        value={setup.blind}
        onChange={(blind) => setSetup({ ...setup, blind })}
      />
      <SeedField value={seed} onChange={setSeed} onEnter={start} />
      <Button tone="action" onPress={start}>
        Start
      </Button>
    </Dialog>
  );
}

export function Menu({
  content,
  records,
  unfinished,
  onStart,
  onResume,
  onErrand,
  onSettings,
  onLeave,
}: MenuProps<Crawler>) {
  const screen = useRef<HTMLElement>(null);
  const [open, setOpen] = useState<'custom' | 'guide' | 'scores'>();
  const close = () => setOpen(undefined);
  const scenery = sceneryOf(content, unfinished?.depth ?? 1);
  const [best] = records.highScores;
  useMenu(screen, { layer: 'screen', onBack: onLeave });
  // Done while the player reads the menu, so that the first room appears at once.
  useEffect(() => void Promise.all([prepareRenderer(), crawlerAtlas()]), []);

  return (
    <main ref={screen} class="crawler-menu">
      <Wall scenery={scenery} />
      <Button class="crawler-menu-back" icon="back" label="Shelf" onPress={onLeave} />
      <Button class="crawler-menu-settings" icon="cog" label="Settings" onPress={onSettings} />
      <Ribbon title={crawlerCard.title} light={scenery.light}>
        {crawlerCard.tagline}
      </Ribbon>
      <div class="crawler-cast" style={{ '--floor': scenery.floor[0], '--floor-dark': scenery.floor[1] }}>
        {CAST.map((sprite) => (
          <Picture key={sprite} class={`crawler-cast-${sprite}`} src={art.get(sprite)} />
        ))}
      </div>
      <div class="crawler-menu-panel slab">
        <p>
          {unfinished ? (
            <>
              Room {unfinished.depth} · {unfinished.health} health · score {unfinished.score}
              <Tags labels={unfinished.labels} />
            </>
          ) : (
            <>
              <Icon name="trophy" />{' '}
              {best ? `High score ${best.score}, in room ${best.depth}` : 'How deep can you go?'}
            </>
          )}
        </p>
        <Button
          first
          tone="action"
          size="large"
          onPress={unfinished ? onResume : () => onStart(ORDINARY_RUN, '')}
        >
          {unfinished ? 'Resume' : 'Play'}
        </Button>
        <ButtonRow>
          {unfinished && <Button onPress={() => onStart(ORDINARY_RUN, '')}>New run</Button>}
          <Button onPress={() => setOpen('custom')}>Custom run</Button>
        </ButtonRow>
        <ButtonRow>
          <Button icon="help" onPress={() => setOpen('guide')}>
            Rules
          </Button>
          <Button icon="trophy" onPress={() => setOpen('scores')}>
            Scores
          </Button>
        </ButtonRow>
        <ErrandButtons records={records} onErrand={onErrand} />
      </div>
      {open === 'custom' && <CustomRun onStart={onStart} onClose={close} />}
      {open === 'guide' && (
        <Dialog title="How to play" wide reading onClose={close}>
          <Guide content={content} />
        </Dialog>
      )}
      {open === 'scores' && (
        <Dialog title="High scores" reading onClose={close}>
          <HighScores records={records} depthName={crawlerCard.depthName} />
        </Dialog>
      )}
    </main>
  );
}
