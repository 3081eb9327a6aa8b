import { useEffect } from 'preact/hooks';
import type { MenuProps } from '../../../ui/cabinet.ts';
import { TitleScreen } from '../../../ui/TitleScreen.tsx';
import type { Fold } from '../rules/state.ts';
import { SCENES } from './art.ts';
import { boardAtlas } from './atlases.ts';
import { foldCard } from './card.ts';
import { Guide } from './Guide.tsx';

export function Menu(props: MenuProps<Fold>) {
  // Done while the player reads, so that the first board appears at once.
  useEffect(() => void boardAtlas(), []);
  return (
    <TitleScreen
      card={foldCard}
      menu={props}
      class="title-keeps-right"
      scene={SCENES.title}
      setup={{}}
      startLabel="Start"
      note="Five worlds were folded into one sheet. Unfold them."
      buttons={null}
      guide={<Guide content={props.content} />}
      figures={[{ label: 'Runs', value: props.records.runs }]}
    />
  );
}
