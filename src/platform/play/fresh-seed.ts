import { pickOne, rollInt } from '../../engine/core/random.ts';

const MOODS =
  'amber bold brisk calm dusty eager frosty gilded hasty ivory jolly lucky mossy nimble plucky quiet rusty sly tiny wild';
const THINGS =
  'anvil badger comet dagger ember falcon goblet hammer imp jester kettle lantern moth newt otter pebble raven spark torch wyrm';

/** A seed that is easy to read out, like "plucky-otter-4821". */
export function freshSeed(): string {
  const stream = [...crypto.getRandomValues(new Int32Array(4))];
  return [
    pickOne(stream, MOODS.split(' ')),
    pickOne(stream, THINGS.split(' ')),
    rollInt(stream, 1000, 9999),
  ].join('-');
}
