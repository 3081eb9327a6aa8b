import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { openStream } from '../../../../engine/core/random.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { input } from '../../../../platform/input/input.ts';
import { everyFrame } from '../../../../platform/play/fixed-step.ts';
import { freshSeed } from '../../../../platform/play/fresh-seed.ts';
import { settings } from '../../../../platform/player-data.ts';
import { PlayFrame } from '../../../../ui/PlayFrame.tsx';
import { TouchSticks } from '../../../../ui/TouchSticks.tsx';
import { TurnPhone } from '../../../../ui/TurnPhone.tsx';
import { useTwinStick } from '../../../../ui/use-twin-stick.ts';
import type { Content } from '../../rules/content-types.ts';
import { fittingsNamed } from '../../rules/encounter.ts';
import { type Row, withSlots } from '../../rules/gun/parts.ts';
import { SLOTS } from '../../rules/tuning.ts';
import { AMBIENCE } from '../backdrop/backdrop.ts';
import { VIEW } from '../backdrop/floor-plan.ts';
import { Editor } from '../editor/Editor.tsx';
import { rangeTheme } from '../music/range.ts';
import { type Control, scheme } from '../scheme.ts';
import { sounds } from '../sounds/sounds.ts';
import { Examples } from './Examples.tsx';
import { PlayerGunner } from './player-gunner.ts';
import { RangeHud, type RangeTool } from './RangeHud.tsx';
import { RangePause } from './RangePause.tsx';
import { randomGun } from './random-gun.ts';
import { RangePlay } from './range-play.ts';
import { ShareLink } from './ShareLink.tsx';

interface RangeScreenProps {
  content: Content;
  /** The gun as the range opens. */
  row: Row;
  onChange(row: Row): void;
  onLeave(): void;
  onSettings(): void;
}

type Overlay = 'pause' | 'editor' | 'examples' | 'link';

/** The firing range. It is no run and has no session, so it leaves an unfinished run as it is. */
export function RangeScreen({ content, row: firstRow, onChange, onLeave, onSettings }: RangeScreenProps) {
  const surface = useRef<HTMLDivElement>(null);
  const [row, setRow] = useState(() => withSlots(firstRow, SLOTS.most));
  const [over, setOver] = useState<Overlay>();
  const resume = () => setOver(undefined);
  const onPause = () => setOver((open) => open ?? 'pause');
  const onPress = (control: Control) => control === 'edit' && edit();
  const sticks = useTwinStick<Control>(surface, { scheme, primary: 'fire', world: VIEW, onPause, onPress });
  const fittings = useMemo(() => fittingsNamed(content, content.range.fittings), [content]);
  const gunner = useMemo(() => new PlayerGunner(sticks), [sticks]);
  const play = useMemo(() => new RangePlay(content, fittings, gunner), [gunner]);

  function edit(): void {
    gunner.hasEdited = true;
    setOver('editor');
  }
  /** Each gun starts with a full bar and a clean meter. */
  function change(next: Row): void {
    setRow(next);
    onChange(next);
    play.restart();
    gunner.meter.reset();
  }
  function handOver(next: Row): void {
    audio.play(sounds.slotIn);
    change(withSlots(next, SLOTS.most));
    resume();
  }
  const rollGun = () => handOver(randomGun(content, openStream(freshSeed(), 'gun'), play.mana.value.max));
  const tools: RangeTool[] = [
    { label: 'Edit', icon: 'wrench', control: 'edit', onPress: edit },
    { label: 'Examples', icon: 'book', onPress: () => setOver('examples') },
    { label: 'Random gun', icon: 'dice', onPress: rollGun },
    { label: 'Copy link', icon: 'link', onPress: () => setOver('link') },
    { label: 'Leave', icon: 'back', onPress: onLeave },
  ];

  useLayoutEffect(() => (surface.current ? play.open(surface.current, {}) : undefined), [play]);
  useLayoutEffect(() => {
    // The editor's preview has the canvas.
    if (over === 'editor') return undefined;
    return everyFrame((elapsedMs) => {
      if (sticks.isLive) play.advance(elapsedMs, settings.value.assists.speedPercent / 100, row);
      else play.rest(elapsedMs);
    });
  }, [play, row, over]);
  useLayoutEffect(() => input.onInterrupt(onPause), []);
  useEffect(() => audio.playTheme(rangeTheme), []);
  useEffect(() => {
    audio.duck(over === 'pause');
    return () => audio.duck(false);
  }, [over]);

  return (
    <PlayFrame
      surface={surface}
      title={content.range.name}
      outside={AMBIENCE.range.outside}
      loading={play.isLoading.value}
    >
      <TouchSticks sticks={sticks} />
      <RangeHud {...{ play, gunner, row, tools, onPause }} />
      {over === 'pause' && <RangePause tools={tools} onResume={resume} onSettings={onSettings} />}
      {over === 'examples' && <Examples content={content} onChoose={handOver} onClose={resume} />}
      {over === 'link' && <ShareLink row={row} onClose={resume} />}
      {over === 'editor' ? (
        <Editor
          {...{ content, row, fittings }}
          stock="unlimited"
          onChange={change}
          onClose={resume}
          onPause={() => setOver('pause')}
        />
      ) : (
        <TurnPhone onUpright={onPause} />
      )}
    </PlayFrame>
  );
}
