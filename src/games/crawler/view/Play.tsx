import { useCallback, useMemo, useRef } from 'preact/hooks';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { foesOn } from '../rules/board.ts';
import type { Encounter } from '../rules/encounter.ts';
import type { Crawler } from '../rules/run.ts';
import { ROOMS_PER_SCENERY } from '../rules/tuning.ts';
import { sceneryOf } from './art.ts';
import { Backpack } from './hud/Backpack.tsx';
import { Board } from './hud/Board.tsx';
import { Choices } from './hud/Choices.tsx';
import { HeroPanel } from './hud/HeroPanel.tsx';
import { Journal } from './hud/Journal.tsx';
import { Message } from './hud/Message.tsx';
import { Passives } from './hud/Passives.tsx';
import { PlayView } from './play-view.ts';
import { Ribbon } from './Ribbon.tsx';
import { usePlayInput } from './use-play-input.ts';
import { Wall } from './Wall.tsx';
import './Play.css';
import './Play.desktop.css';

function situation({ content, board }: Encounter): string {
  const foes = foesOn(board).length;
  const untouched = board.stood.filter(Boolean).length === 1;
  if (untouched && board.room % ROOMS_PER_SCENERY === 1) return sceneryOf(content, board.room).name;
  if (foes === 0) return 'The door is open';
  return foes === 1 ? '1 foe guards the door' : `${foes} foes guard the door`;
}

export function Play({ session, onFinished }: PlayProps<Crawler>) {
  const surface = useRef<HTMLElement>(null);
  const view = useMemo(() => new PlayView(session, onFinished), [session]);
  const pause = useCallback(() => session.pause(), [session]);
  const encounter = view.shown.value;
  const scenery = sceneryOf(encounter.content, encounter.board.room);
  usePlayInput(surface, view.controller, pause);

  return (
    <>
      <main ref={surface} class="crawler" data-takes-mouse>
        <Wall scenery={scenery} />
        <HeroPanel view={view} onPause={pause} />
        <Ribbon title={`Room ${encounter.board.room}`} light={scenery.light}>
          {situation(encounter)}
        </Ribbon>
        <div class="board-place">
          <Board view={view} />
        </div>
        <Message view={view} />
        <Backpack view={view}>
          <Passives view={view} />
        </Backpack>
        <Journal view={view} />
        <p class="spoken-only" role="log" aria-label="What happened">
          {view.spoken}
        </p>
      </main>
      {!session.paused.value && <Choices view={view} onPause={pause} />}
    </>
  );
}
