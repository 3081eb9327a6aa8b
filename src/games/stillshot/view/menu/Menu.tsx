import { useEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { Pager } from '../../../../ui/Pager.tsx';
import { TabBar } from '../../../../ui/TabBar.tsx';
import { useToday } from '../../../../ui/use-today.ts';
import { campOf, playedClass, withCamp } from '../../rules/camp/camp.ts';
import type { Camp, Profile } from '../../rules/camp/profile-format.ts';
import type { Stillshot } from '../../rules/state.ts';
import { ClassScreen } from '../heroes/ClassScreen.tsx';
import { HeroesPage } from '../heroes/HeroesPage.tsx';
import { iconNamed } from '../pictures.ts';
import { prepareScene } from '../scene/scene.ts';
import { campSounds } from '../sounds/camp.ts';
import { dailyBadge, inventoryBadge } from './badges.ts';
import { ChallengesPage } from './ChallengesPage.tsx';
import { InventoryPage } from './InventoryPage.tsx';
import { PlayPage } from './PlayPage.tsx';
import { wholeScheme } from './page-scheme.ts';
import { RecordsPage } from './RecordsPage.tsx';
import { TopBar } from './TopBar.tsx';
import { type Question, UnfinishedRun } from './UnfinishedRun.tsx';
import { usePageSteering } from './use-page-steering.ts';
import './Menu.css';

const HEROES = 1;
const PLAY = 2;
const RECORDS = 4;

export function Menu(props: MenuProps<Stillshot, Profile>) {
  const { content, profile, unfinished, onProfile, onLeave } = props;
  const screen = useRef<HTMLElement>(null);
  const [page, setPage] = useState(props.isUnderPacks ? RECORDS : PLAY);
  const [question, setQuestion] = useState<Question | undefined>(unfinished && 'resume');
  const [showsClasses, setShowsClasses] = useState(false);
  const day = useToday();
  /** From the page beside it, a drag can bring it into view. */
  const hasNearedInventory = useRef(false);
  hasNearedInventory.current ||= page <= HEROES;
  // Done while the player reads, so that the first room appears at once.
  useEffect(() => void prepareScene(), []);

  const camp = campOf(profile, playedClass(content, profile));
  const onCamp = (changed: Camp) => onProfile((kept) => withCamp(kept, changed));
  const onClasses = () => setShowsClasses(true);
  const menu = { ...props, camp, onCamp };
  const pages = [
    {
      name: 'Inventory',
      icon: iconNamed('tab-inventory'),
      badge: inventoryBadge(content, camp),
      view: hasNearedInventory.current && (
        <InventoryPage {...{ content, camp, onCamp }} onHeroes={() => turnTo(HEROES)} />
      ),
    },
    {
      name: 'Heroes',
      icon: iconNamed('tab-heroes'),
      view: <HeroesPage key={camp.class} {...menu} onClasses={onClasses} />,
    },
    {
      name: 'Play',
      icon: iconNamed('tab-play'),
      view: <PlayPage {...menu} onAskToAbandon={() => setQuestion('abandon')} />,
    },
    {
      name: 'Challenges',
      icon: iconNamed('tab-challenges'),
      badge: dailyBadge(props.plainContent, props.records, day, unfinished?.state),
      view: <ChallengesPage {...menu} day={day} />,
    },
    { name: 'Records', icon: iconNamed('tab-records'), view: <RecordsPage {...menu} /> },
  ];

  function turnTo(next: number): void {
    if (next === page || !pages[next]) return;
    audio.play(campSounds.swipe);
    setPage(next);
  }
  usePageSteering(screen, { page, onTurn: turnTo, onBack: page === PLAY ? onLeave : () => turnTo(PLAY) });

  const hintOf = (action: 'previousPage' | 'nextPage') => <KeyHint scheme={wholeScheme} action={action} />;
  return (
    <main ref={screen} class="camp">
      <TopBar {...menu} onClasses={onClasses} />
      <Pager pages={pages} current={page} onTurn={turnTo} />
      <TabBar
        tabs={pages}
        current={page}
        onTurn={turnTo}
        hints={[hintOf('previousPage'), hintOf('nextPage')]}
      />
      {showsClasses && <ClassScreen {...menu} onClose={() => setShowsClasses(false)} />}
      {question && <UnfinishedRun {...menu} opensWith={question} onClose={() => setQuestion(undefined)} />}
    </main>
  );
}
