import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import type { MenuProps } from '../../../../ui/cabinet.ts';
import { Pager } from '../../../../ui/Pager.tsx';
import { TabBar } from '../../../../ui/TabBar.tsx';
import { useMenu } from '../../../../ui/use-menu.ts';
import { campOf, playedClass, withCamp } from '../../rules/camp/camp.ts';
import { chosenChapter } from '../../rules/camp/courses.ts';
import type { Profile } from '../../rules/camp/profile-format.ts';
import { PLAIN_SETUP, type Stillshot } from '../../rules/state.ts';
import { Inventory } from '../inventory/Inventory.tsx';
import { iconNamed } from '../pictures.ts';
import { prepareScene } from '../scene/scene.ts';
import './Menu.css';

export function Menu(props: MenuProps<Stillshot, Profile>) {
  const { content, profile, unfinished, onProfile, onStart, onResume, onLeave } = props;
  const screen = useRef<HTMLElement>(null);
  const [page, setPage] = useState(1);
  useMenu(screen, { layer: 'screen', onBack: onLeave });
  useEffect(() => void prepareScene(), []);
  const play = () => onStart({ ...PLAIN_SETUP, course: chosenChapter(content, profile).id }, '');
  const pages = [
    {
      name: 'Inventory',
      icon: iconNamed('tab-inventory'),
      view: (
        <Inventory
          content={content}
          camp={campOf(profile, playedClass(content, profile))}
          onCamp={(camp) => onProfile((kept) => withCamp(kept, camp))}
          onHeroes={() => setPage(1)}
        />
      ),
    },
    {
      name: 'Play',
      icon: iconNamed('tab-play'),
      view: (
        <Button first tone="action" size="large" onPress={unfinished ? onResume : play}>
          {unfinished ? 'Resume' : 'Play'}
        </Button>
      ),
    },
  ];
  return (
    <main ref={screen} class="camp">
      <div class="camp-top" />
      <Pager pages={pages} current={page} onTurn={setPage} />
      <TabBar tabs={pages} current={page} onTurn={setPage} hints={[null, null]} />
    </main>
  );
}
