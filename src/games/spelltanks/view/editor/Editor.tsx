import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { Button } from '../../../../ui/Button.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { useMenu } from '../../../../ui/use-menu.ts';
import type { Content, Fitting } from '../../rules/content-types.ts';
import type { Part, Row } from '../../rules/gun/parts.ts';
import type { Firing } from '../../rules/range.ts';
import { PartTile } from '../parts/PartTile.tsx';
import { ShareLink } from '../range/ShareLink.tsx';
import { scheme } from '../scheme.ts';
import { sounds } from '../sounds/sounds.ts';
import { Advice, TooDear } from './Advice.tsx';
import { Bench } from './bench.ts';
import { Dragging } from './dragging.ts';
import { GunFigures } from './GunFigures.tsx';
import type { Hands } from './Handle.tsx';
import { Inspector } from './Inspector.tsx';
import { Preview } from './Preview.tsx';
import { Rack } from './Rack.tsx';
import { Shelves } from './Shelves.tsx';
import type { Stock } from './spares.ts';
import { fitHere, pressAndSteer, recoverFocus, stepsOffGun } from './steering.ts';
import { useAppraisal } from './use-appraisal.ts';
import { useDragSensor } from './use-drag-sensor.ts';
import './Editor.css';

interface EditorProps {
  content: Content;
  /** The gun as the editor opens. */
  row: Row;
  stock: Stock;
  fittings: readonly Fitting[];
  /** How the gun is tried. Left out, it is held. */
  firing?: Firing;
  /** Parts to mark as new. */
  fresh?: ReadonlySet<Part>;
  /** Hears each edit as it is made. */
  onChange(row: Row): void;
  onClose(): void;
  /** The pause menu takes its place. */
  onPause(): void;
}

function useHandsOn(bench: Bench): Hands {
  const dragging = useMemo(() => new Dragging(bench), [bench]);
  const sensor = useDragSensor(dragging);
  const onPress: Hands['onPress'] = (source, isSteered) =>
    isSteered ? pressAndSteer(bench, source) : bench.press(source);
  return useMemo(() => ({ bench, dragging, sensor, onPress }), [sensor]);
}

function LiftedTile({ hands: { bench, dragging } }: { hands: Hands }) {
  const at = dragging.at.value;
  if (!at || !bench.held) return null;
  return (
    <div class="editor-lifted" style={{ translate: `${at.x}px ${at.y}px` }}>
      <PartTile part={bench.held} />
    </div>
  );
}

/** It covers the screen and draws its own scene, so whoever opens it must stop playing and drawing. */
export function Editor(props: EditorProps) {
  const { content, stock, fittings, firing = 'held', fresh, onClose, onPause } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const bench = useMemo(() => new Bench(props.row, (row) => latest.current.onChange(row)), []);
  const hands = useHandsOn(bench);
  const row = bench.row.value;
  const { now, before } = useAppraisal(content, row, fittings, firing);
  const [isSharing, setSharing] = useState(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    audio.play(sounds.editorOpen);
    return () => {
      element?.close();
      audio.play(sounds.editorClose);
    };
  }, []);
  const shortcuts: Record<string, () => void> = {
    edit: onClose,
    pause: onPause,
    fit: () => fitHere(bench),
    undo: () => bench.undo(),
  };
  useMenu(dialog, {
    layer: 'dialog',
    onBack: () => (bench.picked.value ? bench.putDown() : onClose()),
    onEscape: onPause,
    intercept: (action) => stepsOffGun(bench, action),
    shortcuts: { scheme, onAction: (action) => shortcuts[action]?.() },
  });
  useLayoutEffect(() => recoverFocus(bench), [row]);

  return (
    <>
      <dialog
        ref={dialog}
        class="editor"
        aria-label="Gun editor"
        data-carrying={hands.dragging.isCarrying.value || undefined}
        onCancel={onClose}
      >
        <h2 class="editor-title slab inked">Your gun</h2>
        <Advice hands={hands} />
        <Rack hands={hands} />
        <Shelves {...{ content, hands, stock, fresh }} />
        <Preview {...{ content, row, fittings, firing }} />
        <TooDear specification={now.specification} />
        <Inspector content={content} hands={hands} />
        <GunFigures {...{ row, now, before, firing }} />
        <div class="editor-tools">
          <Button icon="undo" label="Undo" onPress={() => bench.undo()}>
            <span>
              Undo <KeyHint scheme={scheme} action="undo" />
            </span>
          </Button>
          <Button icon="trash" label="Clear" onPress={() => bench.clear()}>
            <span>Clear</span>
          </Button>
          <Button icon="link" label="Copy link" onPress={() => setSharing(true)}>
            <span>Copy link</span>
          </Button>
          <Button icon="check" label="Done" tone="action" onPress={onClose}>
            <span>
              Done <KeyHint scheme={scheme} action="edit" />
            </span>
          </Button>
        </div>
        <LiftedTile hands={hands} />
      </dialog>
      {isSharing && <ShareLink row={row} onClose={() => setSharing(false)} />}
    </>
  );
}
