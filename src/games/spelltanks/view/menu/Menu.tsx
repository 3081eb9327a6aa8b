import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../../engine/core/maths.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { Button } from '../../../../ui/Button.tsx';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import { TitleScreen } from '../../../../ui/TitleScreen.tsx';
import { codeOf } from '../../rules/gun/link.ts';
import type { Row } from '../../rules/gun/parts.ts';
import type { Spelltanks } from '../../rules/state.ts';
import { Bestiary } from '../bestiary/Bestiary.tsx';
import { spelltanksCard } from '../card.ts';
import { Guide } from '../Guide.tsx';
import { menuTheme } from '../music/menu.ts';
import { SCENES } from '../portraits.ts';
import { rangeGunOf } from '../profile.ts';
import type { Profile } from '../profile-format.ts';
import { useGunLink } from '../range/gun-link.ts';
import { RangeScreen } from '../range/RangeScreen.tsx';
import { prepareScene } from '../scene/pictures.ts';
import './Menu.css';

export function Menu(props: MenuProps<Spelltanks, Profile>) {
  const { content, profile, onProfile } = props;
  const [open, setOpen] = useState<'range' | 'bestiary'>();
  const [rangeGun, setRangeGun] = useState(() => rangeGunOf(content, profile));
  /** A link opens the range afresh, even over an editor that is open. */
  const [linksOpened, setLinksOpened] = useState(0);
  useGunLink(props, (row) => {
    keepGun(row);
    setLinksOpened(linksOpened + 1);
    setOpen('range');
  });
  // Done while the player reads, so that the first room appears at once.
  useEffect(() => void prepareScene(), []);

  function keepGun(row: Row): void {
    setRangeGun(row);
    onProfile((kept) => ({ ...kept, rangeGun: codeOf(row) }));
  }
  function leaveRange(): void {
    setOpen(undefined);
    audio.playTheme(menuTheme);
  }

  if (open === 'range')
    return (
      <RangeScreen
        key={linksOpened}
        onSettings={props.onSettings}
        content={content}
        row={rangeGun}
        onChange={keepGun}
        onLeave={leaveRange}
      />
    );
  const buttons = (
    <>
      <Button onPress={() => setOpen('range')}>Firing range</Button>
      <Button onPress={() => setOpen('bestiary')}>Bestiary</Button>
    </>
  );
  return (
    <TitleScreen
      card={spelltanksCard}
      menu={props}
      class="desert-night"
      scene={SCENES.title}
      setup={{}}
      startLabel="Play"
      buttons={buttons}
      guide={<Guide content={content} />}
      figures={[
        { label: 'Wins', value: profile.wins },
        { label: 'Kills', value: sum(profile.kills, ({ kills }) => kills) },
      ]}
    >
      {open === 'bestiary' && (
        <Bestiary content={content} profile={profile} onClose={() => setOpen(undefined)} />
      )}
    </TitleScreen>
  );
}
