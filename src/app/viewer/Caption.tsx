import { useComputed } from '@preact/signals';
import type { GameTypes } from '../../engine/core/game.ts';
import { Icon, Picture } from '../../ui/Icon.tsx';
import { strideOf } from './moments.ts';
import type { ViewerProps } from './viewer-props.ts';

const ENDINGS = { won: 'The run was won', lost: 'The run was lost', unfinished: 'The recording ends here' };

/** Over the picture: what was just picked, how the run ended, or why nothing moves. */
export function Caption<T extends GameTypes, Profile>({ front, projector }: ViewerProps<T, Profile>) {
  const { reel } = projector;
  const isAtEnd = useComputed(() => projector.isAtEnd).value;
  const percentRead = useComputed(() => {
    const read = projector.placesRead.value;
    return projector.place.value > read ? Math.floor((100 * read) / projector.place.value) : undefined;
  }).value;
  const pick = useComputed(() => {
    const place = projector.place.value;
    const latest = reel.marks.findLast(({ kind, at }) => kind === 'pick' && at <= place);
    return latest?.kind === 'pick' && place - latest.at <= strideOf(front.card) ? latest : undefined;
  }).value;
  const reading = projector.reading.value;
  const picked = pick && front.desk.cabinet.holdings.look(reel.loaded.content, pick.id);

  function words() {
    if (percentRead !== undefined) return `Reading ahead: ${percentRead}%`;
    if (isAtEnd && reading.kind === 'faulty') {
      return (
        <>
          <Icon name="warning" /> This replay fails its check: {reading.problem}.
        </>
      );
    }
    const { outcome, score } = reel.replay.result;
    if (isAtEnd) return `${ENDINGS[outcome]}, with a score of ${score}.`;
    return (
      picked && (
        <>
          <Picture src={picked.picture} /> Took {picked.name}
        </>
      )
    );
  }
  return (
    <p class="viewer-caption" role="status">
      {words()}
    </p>
  );
}
