import { Dialog } from '../../../../ui/Dialog.tsx';
import { Entry } from '../../../../ui/Entry.tsx';
import { Switch } from '../../../../ui/Fields.tsx';
import { iconAddress } from '../../../../ui/Icon.tsx';
import { MessageCard } from '../../../../ui/MessageCard.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import type { Content, Hardship } from '../../rules/content-types.ts';
import { SCORE } from '../../rules/tuning.ts';
import { hardshipWords } from '../hardship-words.ts';
import { hardshipPicture } from '../pictures.ts';
import { chosenSetup, hardshipsAreOpen, withHardship } from '../profile.ts';
import type { Profile } from '../profile-format.ts';
import { lexiconFor } from '../words.ts';

interface HardshipsProps {
  content: Content;
  profile: Profile;
  onProfile(update: (profile: Profile) => Profile): void;
  onClose(): void;
}

function Terms({ content, hardship }: { content: Content; hardship: Hardship }) {
  const words = hardshipWords(hardship);
  return <Prose words={words.length > 0 ? words : [hardship.about]} lexicon={lexiconFor(content)} />;
}

function Locked({ content, onClose }: HardshipsProps) {
  return (
    <Dialog title="Hardships" wide reading onClose={onClose}>
      <MessageCard
        picture={iconAddress('lock')}
        title="Locked until you win a run"
        text="Then you may stack any of these, for a harder day and a higher score."
        tone="lesson"
      />
      <div class="entries">
        {content.hardships.all.map((hardship) => (
          <Entry
            key={hardship.id}
            picture={hardshipPicture(hardship)}
            title={hardship.name}
            text={<Terms content={content} hardship={hardship} />}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function Hardships(props: HardshipsProps) {
  const { content, profile, onProfile, onClose } = props;
  if (!hardshipsAreOpen(profile)) return <Locked {...props} />;
  const chosen = chosenSetup(content, profile).hardships;
  const choose = (id: string, isWanted: boolean) => {
    onProfile((before) => withHardship(content, before, id, isWanted));
  };
  return (
    <Dialog title="Hardships" wide onClose={onClose}>
      <p>
        {chosen.length} chosen for your next run, for{' '}
        <b class="prose-figure">+{chosen.length * SCORE.percentPerHardship}%</b> score.
      </p>
      <div class="entries" data-scrolls>
        {content.hardships.all.map((hardship) => (
          <Switch
            key={hardship.id}
            picture={hardshipPicture(hardship)}
            label={hardship.name}
            hint={<Terms content={content} hardship={hardship} />}
            value={chosen.includes(hardship.id)}
            onChange={(isWanted) => choose(hardship.id, isWanted)}
          />
        ))}
      </div>
    </Dialog>
  );
}
