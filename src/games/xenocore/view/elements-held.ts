import type { Build } from '../rules/build.ts';
import type { Element } from '../rules/content-schema.ts';
import type { Content } from '../rules/content-types.ts';

/** The run's own elements, and then any others that were bought. A duo counts for both of its own. */
export function elementsHeld(content: Content, drawn: readonly Element[], build: Build) {
  const held = build.flatMap(({ type }) => type.elements.map((id) => content.elements.get(id)));
  return [...new Set([...drawn, ...held])].map((element) => ({
    element,
    count: held.filter((other) => other === element).length,
  }));
}
