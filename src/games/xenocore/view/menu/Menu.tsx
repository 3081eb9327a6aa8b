import { useEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { SeedField } from '../../../../ui/Fields.tsx';
import { HighScores } from '../../../../ui/HighScores.tsx';
import { Figures, Tags } from '../../../../ui/Meters.tsx';
import { useMenu } from '../../../../ui/use-menu.ts';
import type { Xenocore } from '../../rules/state.ts';
import { xenocoreCard } from '../card.ts';
import { Guide } from '../Guide.tsx';
import { SCENES } from '../pictures.ts';
import { chosenSetup, hardshipsAreOpen } from '../profile.ts';
import type { Profile } from '../profile-format.ts';
import { prepareScene } from '../scene/scene.ts';
import { sounds } from '../sounds.ts';
import { wakingOf } from '../story.ts';
import { counted } from '../words.ts';
import { Codex } from './Codex.tsx';
import { Hardships } from './Hardships.tsx';
import './Menu.css';

type Props = MenuProps<Xenocore, Profile>;

function Waking({ content, profile }: Props) {
  return (
    <section class="waking slab" aria-label="The story">
      <h2 class="caption inked">Morning {profile.deaths + profile.wins + 1}</h2>
      {wakingOf(content, profile)?.lines.map((line, index) => (
        <p key={index} style={{ '--line-number': index }}>
          {line}
        </p>
      ))}
    </section>
  );
}

function Records({ records, profile, onClose }: Props & { onClose(): void }) {
  const figures = [
    { label: 'Deaths', value: profile.deaths },
    { label: 'Wins', value: profile.wins },
    { label: 'High score', value: records.highScores[0]?.score ?? 0 },
  ];
  return (
    <Dialog title="Records" reading onClose={onClose}>
      <Figures figures={figures} />
      <HighScores records={records} depthName={xenocoreCard.depthName} />
    </Dialog>
  );
}

export function Menu(props: Props) {
  const { content, profile, unfinished, onStart, onResume, onSettings, onLeave, onProfile } = props;
  const screen = useRef<HTMLElement>(null);
  const [open, setOpen] = useState<'codex' | 'hardships' | 'guide' | 'records'>();
  const [seed, setSeed] = useState('');
  const setup = chosenSetup(content, profile);
  const start = () => onStart(setup, seed);
  const close = () => setOpen(undefined);
  useMenu(screen, { layer: 'screen', onBack: onLeave });
  // Done while the player reads, so that the first room appears at once.
  useEffect(prepareScene, []);
  useEffect(() => audio.play(sounds.wake), []);

  return (
    <main ref={screen} class="crash-site">
      <img class="crash-site-scene" src={SCENES.crashSite} alt="" draggable={false} />
      <Button class="crash-site-back" icon="back" label="Shelf" onPress={onLeave} />
      <Button class="crash-site-settings" icon="cog" label="Settings" onPress={onSettings} />
      <h1 class="inked">{xenocoreCard.title}</h1>
      <Waking {...props} />
      <div class="crash-site-panel slab">
        {unfinished && (
          <p class="crash-site-status">
            Room {unfinished.depth} · {Math.ceil(unfinished.health)} health · score {unfinished.score}
            <Tags labels={unfinished.labels} />
          </p>
        )}
        {!unfinished && setup.hardships.length > 0 && (
          <p class="crash-site-status">With {counted(setup.hardships.length, 'hardship')}</p>
        )}
        <ButtonRow>
          <Button first tone="action" size="large" onPress={unfinished ? onResume : start}>
            {unfinished ? 'Resume' : 'Start'}
          </Button>
          {unfinished && <Button onPress={start}>New run</Button>}
        </ButtonRow>
        <SeedField value={seed} onChange={setSeed} onEnter={start} />
        <ButtonRow>
          <Button onPress={() => setOpen('codex')}>Codex</Button>
          <Button icon={hardshipsAreOpen(profile) ? undefined : 'lock'} onPress={() => setOpen('hardships')}>
            Hardships
          </Button>
          <Button onPress={() => setOpen('guide')}>Guide</Button>
          <Button onPress={() => setOpen('records')}>Records</Button>
        </ButtonRow>
      </div>
      {open === 'codex' && <Codex content={content} profile={profile} onClose={close} />}
      {open === 'hardships' && <Hardships {...{ content, profile, onProfile }} onClose={close} />}
      {open === 'records' && <Records {...props} onClose={close} />}
      {open === 'guide' && (
        <Dialog title="How to play" wide reading onClose={close}>
          <Guide content={content} />
        </Dialog>
      )}
    </main>
  );
}
