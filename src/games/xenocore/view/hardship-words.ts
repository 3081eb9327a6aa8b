import { describeHeld, passageOf } from '../../../engine/arena/glossary.ts';
import { describeTraits } from '../../../engine/effects/describe.ts';
import { figure, say, type Words } from '../../../engine/effects/words.ts';
import type { Hardship } from '../rules/content-types.ts';

/** A rule opens with its trigger, as in "When it dies", and a modifier with its amount. */
function ofEachEnemy(sentence: Words): Words {
  const [opening, ...rest] = sentence;
  if (typeof opening !== 'string' || !/^[A-Z]/.test(opening)) return say`Each enemy has ${sentence}`;
  return say`Each enemy, ${opening.charAt(0).toLowerCase()}${opening.slice(1)}${rest}`;
}

function traitsOf(hardship: Hardship): Words[] {
  if (hardship.heldBy === 'hero') return describeHeld(hardship, 0).sentences;
  return describeTraits(hardship.traits, { rank: 0, self: 'it' }).map(ofEachEnemy);
}

/** What a hardship does, with the numbers from its data. */
export function hardshipWords(hardship: Hardship): Words {
  const { extraWaves, armourPercent, pricePercent, fewerCards } = hardship;
  const sentences = [
    ...traitsOf(hardship),
    extraWaves > 0 && say`Every room has ${figure(extraWaves)} more ${extraWaves === 1 ? 'wave' : 'waves'}.`,
    armourPercent > 0 && say`Each enemy has +${figure(armourPercent, '%')} chance of armour.`,
    pricePercent > 0 && say`The trader charges ${figure(pricePercent, '%')} more.`,
    fewerCards > 0 &&
      say`Every offer has ${figure(fewerCards)} ${fewerCards === 1 ? 'card' : 'cards'} fewer.`,
  ];
  return passageOf({ type: hardship, sentences: sentences.filter((sentence) => sentence !== false) });
}
