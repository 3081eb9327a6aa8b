import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { iconAddress } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { Instruction, MessageCard, type MessageCardProps } from '../../../../ui/MessageCard.tsx';
import { Dialect } from '../../../../ui/Prose.tsx';
import { thingAt } from '../../rules/board.ts';
import { refusalOf } from '../../rules/refusals.ts';
import { isCarried } from '../../rules/things.ts';
import { art, pictureOf } from '../art.ts';
import type { Subject } from '../controller.ts';
import type { Lesson } from '../lessons.ts';
import type { PlayView } from '../play-view.ts';
import { scheme } from '../scheme.ts';
import {
  type Description,
  describeCarried,
  describeOnFloor,
  passiveText,
  perilText,
  REFUSALS,
} from '../words.ts';

interface Note extends MessageCardProps {
  /** The button that takes up an offer. */
  verb?: string;
}

function withKeys(text: string, touchText?: string, padText?: string): ComponentChildren {
  return <Instruction scheme={scheme} wording={{ text, touchText, padText }} />;
}

function warningNote({ controller, shown }: PlayView): Note | undefined {
  const warning = controller.warning.value;
  const remark = controller.remark.value;
  if (!warning) return remark ? { picture: iconAddress('warning'), title: remark } : undefined;
  const title = perilText(shown.value.content, warning.peril);
  return { picture: iconAddress('skull'), title, text: 'Do it again to go ahead anyway.', tone: 'warning' };
}

function modeNote({ controller }: PlayView): Note | undefined {
  if (controller.mode.value === 'flag') {
    const text = withKeys(
      'Press a direction, or click a tile. {flag} cancels.',
      'Tap a tile, or swipe toward it.',
      'Press a direction. {flag} cancels.',
    );
    return { picture: art.get('flag'), title: 'Flag which tile?', text };
  }
  if (controller.mode.value === 'discard') {
    const text = withKeys('Press its slot. {discard} cancels.', 'Tap it. It is gone for good.');
    return { picture: iconAddress('trash'), title: 'Throw away what?', text };
  }
  return undefined;
}

function subjectNote({ shown }: PlayView, subject: Subject | undefined): (Note & Description) | undefined {
  const encounter = shown.value;
  const { content, hero, board } = encounter;
  if (!subject) return undefined;
  if ('passive' in subject) {
    const type = content.passives.get(subject.passive);
    return { picture: art.get(type.sprite), title: type.name, text: passiveText(type) };
  }
  if ('slot' in subject) {
    const item = hero.bag[subject.slot];
    return item ? { picture: pictureOf(content, item), ...describeCarried(encounter, item) } : undefined;
  }
  const thing = subject.tile === board.heroTile ? null : thingAt(board, subject.tile);
  return thing ? { picture: pictureOf(content, thing), ...describeOnFloor(encounter, thing) } : undefined;
}

function lookNote(view: PlayView): Note | undefined {
  const tile = view.controller.cursor.value;
  if (tile === undefined) return undefined;
  const seen = subjectNote(view, { tile });
  if (seen) return { ...seen, text: withKeys(`${seen.text} {look} goes back.`, seen.text) };
  const text = withKeys('{interact} walks there, {flag} flags it, and {look} goes back.');
  return offerNote(view) ?? { picture: iconAddress('eye'), title: 'Looking around', text };
}

/** Walking on declines an offer, so it needs no dialog and never interrupts. */
function offerNote({ shown }: PlayView): Note | undefined {
  const encounter = shown.value;
  const thing = thingAt(encounter.board, encounter.board.heroTile);
  if (!thing || (thing.kind !== 'passive' && !isCarried(thing))) return undefined;
  const note = { picture: pictureOf(encounter.content, thing), ...describeOnFloor(encounter, thing) };
  if (isCarried(thing)) return { ...note, text: 'Your backpack is full.', verb: 'Swap' };
  const refusal = refusalOf(encounter, { type: 'buy', replace: null });
  if (!refusal || refusal === 'passivesFull') return { ...note, verb: 'Buy' };
  return { ...note, text: `${note.text} ${REFUSALS[refusal]}` };
}

function lessonPicture({ shown }: PlayView, { sprite }: Lesson): string | undefined {
  if (typeof sprite === 'string') return art.get(sprite);
  const { content, board } = shown.value;
  const thing = board.things.find((each) => each?.kind === sprite.kind);
  return thing ? pictureOf(content, thing) : undefined;
}

function lessonNote(view: PlayView): Note | undefined {
  const lesson = view.lesson.value;
  if (!lesson) return undefined;
  const text = withKeys(lesson.text, lesson.touchText, lesson.padText);
  return { picture: lessonPicture(view, lesson), title: lesson.title, text, tone: 'lesson' };
}

/** The one thing that most needs saying. */
export function Message({ view }: { view: PlayView }) {
  const { controller } = view;
  const translate = useContext(Dialect);
  const note =
    warningNote(view) ??
    modeNote(view) ??
    subjectNote(view, controller.inspected.value) ??
    lookNote(view) ??
    offerNote(view) ??
    lessonNote(view);
  return (
    <div class="message-place" role="status">
      {note && view.health.value > 0 && (
        <MessageCard
          key={note.title}
          {...note}
          title={translate(note.title)}
          text={typeof note.text === 'string' ? translate(note.text) : note.text}
        >
          {note.verb && (
            <Button tone="action" onPress={() => controller.acceptOffer()}>
              {note.verb} <KeyHint scheme={scheme} action="interact" />
            </Button>
          )}
        </MessageCard>
      )}
    </div>
  );
}
