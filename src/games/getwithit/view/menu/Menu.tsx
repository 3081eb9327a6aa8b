import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../../engine/core/maths.ts';
import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Switch } from '../../../../ui/Fields.tsx';
import { FileButton } from '../../../../ui/FileButton.tsx';
import type { Figure } from '../../../../ui/Meters.tsx';
import { TitleScreen } from '../../../../ui/TitleScreen.tsx';
import type { Content } from '../../rules/content-types.ts';
import type { GetWithIt } from '../../rules/state.ts';
import { sceneNamed } from '../art.ts';
import { getwithitCard } from '../card.ts';
import { Guide } from '../Guide.tsx';
import { afterEnding } from '../profile.ts';
import type { Profile } from '../profile-format.ts';
import { loadKit } from '../scene/kit.ts';
import { Cinematic } from '../story/Cinematic.tsx';
import { Opening } from '../story/Opening.tsx';
import { stopwatchOf } from '../times.ts';
import { Levels } from './Levels.tsx';
import { offeredMap, offerMap } from './own-map.ts';
import './Menu.css';

type Props = MenuProps<GetWithIt, Profile>;
type Place = 'title' | 'levels' | 'more' | 'opening' | 'ending';

function figuresOf(content: Content, { levels, bestRun, wins }: Profile): Figure[] {
  const coins = sum(content.levels.all, (level) => level.coins.length);
  return [
    { label: 'Wins', value: wins },
    { label: 'Coins found', value: `${sum(levels, ({ mostCoins }) => mostCoins)}/${coins}` },
    {
      label: ['Best whole run', ...(bestRun?.labels ?? [])].join(' · '),
      value: bestRun ? stopwatchOf(bestRun.ticks) : '–',
    },
  ];
}

function More({
  profile,
  onProfile,
  onGo,
}: Pick<Props, 'profile' | 'onProfile'> & { onGo(place: Place): void }) {
  const option = (key: 'oneLife' | 'racesGhost' | 'locksPointer') => ({
    value: profile[key],
    onChange: (value: boolean) => onProfile((before) => ({ ...before, [key]: value })),
  });
  return (
    <Dialog title="More" onClose={() => onGo('title')}>
      <Switch label="One life" hint="No checkpoints, from your next run" {...option('oneLife')} />
      <Switch label="Ghost" hint="Race your best time" {...option('racesGhost')} />
      <Switch
        label="Lock the mouse"
        hint="It cannot leave the game until you pause"
        {...option('locksPointer')}
      />
      <ButtonRow>
        <Button onPress={() => onGo('opening')}>Opening</Button>
        {profile.wins > 0 && <Button onPress={() => onGo('ending')}>Ending</Button>}
        <FileButton onFile={offerMap}>Play a map</FileButton>
      </ButtonRow>
      <p class="quiet">Make a level in Tiled, save it as JSON, and choose it here or drop it on the game.</p>
    </Dialog>
  );
}

export function Menu(menu: Props) {
  const { content, profile, unfinished, onProfile, onStart, onLeave } = menu;
  const [place, setPlace] = useState<Place>(
    profile.sawOpening || profile.levels.length > 0 || unfinished ? 'title' : 'opening',
  );
  const setup = { oneLife: profile.oneLife };
  const toTitle = () => setPlace('title');
  const map = offeredMap.value;

  useEffect(() => void loadKit(), []);
  useEffect(() => {
    offeredMap.value = undefined;
    if (map) onStart({ ...setup, map }, '');
  }, [map]);

  if (place === 'opening') {
    const onDone = () => {
      onProfile((before) => ({ ...before, sawOpening: true }));
      toTitle();
    };
    return <Opening {...{ content, onDone, onLeave }} />;
  }
  if (place === 'ending' || profile.isEndingDue) {
    const onDone = () => {
      onProfile(afterEnding);
      toTitle();
    };
    return (
      <main>
        <Cinematic content={content} when="ending" onDone={onDone} />
      </main>
    );
  }
  return (
    <TitleScreen
      card={getwithitCard}
      menu={menu}
      class="title-keeps-right under-keep"
      scene={sceneNamed('title') ?? ''}
      setup={setup}
      startLabel="Play"
      note={profile.oneLife ? 'One life: no checkpoints' : undefined}
      guide={<Guide content={content} />}
      figures={figuresOf(content, profile)}
      buttons={
        <>
          <Button onPress={() => setPlace('levels')}>Levels</Button>
          <Button onPress={() => setPlace('more')}>More</Button>
        </>
      }
    >
      {place === 'levels' && (
        <Levels
          plainContent={menu.plainContent}
          {...{ content, profile }}
          onChoose={({ id }) => onStart({ ...setup, level: id }, '')}
          onClose={toTitle}
        />
      )}
      {place === 'more' && <More {...{ profile, onProfile }} onGo={setPlace} />}
    </TitleScreen>
  );
}
