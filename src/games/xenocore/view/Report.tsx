import { DamageReport } from '../../../ui/DamageReport.tsx';
import type { Content } from '../rules/content-types.ts';
import type { State } from '../rules/state.ts';
import { BOOMERANG_COLOUR, coloursOf, keywordsOf } from './words.ts';

export function Report({ content, state }: { content: Content; state: State }) {
  const keywords = keywordsOf(content);
  const sources = state.tally.damageDealt.map(({ source, amount }) => {
    const upgrade = content.upgrades.all.find(({ name }) => name === source);
    const colour = keywords.get(source) ?? (upgrade ? coloursOf(content, upgrade)[0] : BOOMERANG_COLOUR);
    return { source, amount, colour };
  });
  return <DamageReport sources={sources} />;
}
