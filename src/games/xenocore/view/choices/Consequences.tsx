import { describeHeld, passageOf } from '../../../../engine/arena/glossary.ts';
import { CardGloss, CardNote } from '../../../../ui/ChoiceCard.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import { idledBy, replacedBy } from '../../rules/build.ts';
import type { Content, Upgrade } from '../../rules/content-types.ts';
import type { State } from '../../rules/state.ts';
import { nextAddsWave } from '../../rules/waves.ts';
import { art } from '../art.ts';
import { upgradePicture } from '../pictures.ts';
import { lexiconFor, rarityOf } from '../words.ts';

const inProse = new Intl.ListFormat('en-GB');

/** What else would come of taking an upgrade now. */
export function Consequences({
  content,
  state,
  upgrade,
}: {
  content: Content;
  state: State;
  upgrade: Upgrade;
}) {
  const replaced = replacedBy(state.build, upgrade);
  const idled = replaced ? idledBy(content, state.build, upgrade).map(({ name }) => name) : [];
  return (
    <>
      {replaced && (
        <CardNote tone="warning" picture={upgradePicture(content, replaced.type)}>
          Replaces {rarityOf(replaced.rank).name.toLowerCase()} {replaced.type.name}
          {idled.length > 0 && `, leaving ${inProse.format(idled)} idle`}
          <CardGloss>
            <Prose
              words={passageOf(describeHeld(replaced.type, replaced.rank))}
              lexicon={lexiconFor(content)}
            />
          </CardGloss>
        </CardNote>
      )}
      {upgrade.elements.length > 0 && nextAddsWave(state) && (
        <CardNote tone="warning" picture={art.get('melee')}>
          Adds a wave<span class="card-aside"> to every room</span>
        </CardNote>
      )}
    </>
  );
}
