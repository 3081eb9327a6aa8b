import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { sceneryOf } from './art.ts';
import { Backpack } from './hud/Backpack.tsx';
import { Board } from './hud/Board.tsx';
import { Choices } from './hud/Choices.tsx';
import { Journal } from './hud/Journal.tsx';
import { Message } from './hud/Message.tsx';
import { Passives } from './hud/Passives.tsx';
import type { PlayView } from './play-view.ts';
import { Ribbon } from './Ribbon.tsx';
import { usePlayInput } from './use-play-input.ts';
import { Wall } from './Wall.tsx';
import './Play.css';
import './Play.desktop.css';

interface BoardScreenProps {
  view: PlayView;
  isPaused: boolean;
  /** It must be the same function from one render to the next. */
  onPause(): void;
  /** A line under the place's name. */
  situation: string;
  /** A `HeroPanel`. */
  children: ComponentChildren;
}

export function BoardScreen({ view, isPaused, onPause: pause, situation, children }: BoardScreenProps) {
  const surface = useRef<HTMLElement>(null);
  const encounter = view.shown.value;
  const scenery = sceneryOf(encounter.content, encounter.board.room);
  usePlayInput(surface, view.controller, pause);

  return (
    <>
      <main ref={surface} class="crawler" data-takes-mouse>
        <Wall scenery={scenery} />
        {children}
        <Ribbon title={view.placeName} light={scenery.light}>
          {situation}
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
      {!isPaused && <Choices view={view} onPause={pause} />}
    </>
  );
}
