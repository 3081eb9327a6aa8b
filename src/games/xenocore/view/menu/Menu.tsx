import { useEffect, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { Button } from '../../../../ui/Button.tsx';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import { TitleScreen } from '../../../../ui/TitleScreen.tsx';
import { counted } from '../../../../ui/wording.ts';
import type { Xenocore } from '../../rules/state.ts';
import { xenocoreCard } from '../card.ts';
import { Guide } from '../Guide.tsx';
import { SCENES } from '../pictures.ts';
import { chosenSetup, hardshipsAreOpen } from '../profile.ts';
import type { Profile } from '../profile-format.ts';
import { prepareScene } from '../scene/scene.ts';
import { sounds } from '../sounds.ts';
import { wakingOf } from '../story.ts';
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

export function Menu(props: Props) {
  const { content, profile, onProfile } = props;
  const [open, setOpen] = useState<'codex' | 'hardships'>();
  const setup = chosenSetup(content, profile);
  const close = () => setOpen(undefined);
  // Done while the player reads, so that the first room appears at once.
  useEffect(prepareScene, []);
  useEffect(() => audio.play(sounds.wake), []);

  const buttons = (
    <>
      <Button onPress={() => setOpen('codex')}>Codex</Button>
      <Button icon={hardshipsAreOpen(profile) ? undefined : 'lock'} onPress={() => setOpen('hardships')}>
        Hardships
      </Button>
    </>
  );
  return (
    <TitleScreen
      card={xenocoreCard}
      menu={props}
      class="crash-site"
      scene={SCENES.crashSite}
      setup={setup}
      startLabel="Start"
      note={setup.hardships.length > 0 ? `With ${counted(setup.hardships.length, 'hardship')}` : undefined}
      buttons={buttons}
      guide={<Guide content={content} />}
      figures={[
        { label: 'Deaths', value: profile.deaths },
        { label: 'Wins', value: profile.wins },
      ]}
    >
      <Waking {...props} />
      {open === 'codex' && <Codex content={content} profile={profile} onClose={close} />}
      {open === 'hardships' && <Hardships {...{ content, profile, onProfile }} onClose={close} />}
    </TitleScreen>
  );
}
