// Reads a pack's picture. It is only ever shown as an image, where nothing runs or is fetched. What remains is
// that it could be dear to draw, so only plain drawing is kept, and the cost of that is bounded.

import { parseXml, XmlDocumentType, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { BadInput } from '../core/bad-input.ts';
import { shortened } from './problems.ts';
import { checkCost, childrenOf } from './svg-cost.ts';

export const MAX_SVG_CHARACTERS = 100_000;
export const MAX_SVG_TAGS = 3000;
export const MAX_SVG_SIDE = 4096;

const NAMESPACE = 'http://www.w3.org/2000/svg';

const KEPT = new Set([
  ...['svg', 'g', 'a', 'switch', 'defs', 'symbol', 'use', 'title', 'desc', 'style'],
  ...['path', 'rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon', 'text', 'tspan'],
  ...['linearGradient', 'radialGradient', 'stop', 'pattern', 'clipPath', 'mask'],
]);

/** What editors keep for themselves is dropped without a word. */
function isEditorsNote({ name }: XmlElement): boolean {
  return name === 'metadata' || name.includes(':');
}

export interface Picture {
  /** Without whatever is not plain drawing, such as scripts, animations and other images. */
  svg: string;
  /** The names of the elements that were taken out. */
  dropped: string[];
}

function parse(text: string): XmlElement {
  if (text.length > MAX_SVG_CHARACTERS)
    throw new BadInput(`it is longer than ${MAX_SVG_CHARACTERS} characters`);
  // The parser calls itself for each level, so this is what keeps it within the stack.
  if (text.split('<').length > MAX_SVG_TAGS + 1) throw new BadInput(`it has more than ${MAX_SVG_TAGS} tags`);
  if (text.includes('<!ENTITY')) throw new BadInput('it defines entities, which can swell without limit');
  try {
    const { root, children } = parseXml(text, { includeOffsets: true, preserveDocumentType: true });
    if (children.some((node) => node instanceof XmlDocumentType && node.internalSubset))
      throw new BadInput('its DOCTYPE has declarations of its own');
    if (root?.name === 'svg' && root.attributes.xmlns === NAMESPACE) return root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new BadInput(`expected SVG text. ${shortened(error.message.split('\n')[0] ?? '')}`);
  }
  throw new BadInput(`expected it to begin <svg xmlns='${NAMESPACE}'`);
}

function checkSize({ attributes }: XmlElement): void {
  const { viewBox, width, height } = attributes;
  const box = viewBox
    ?.trim()
    .split(/[\s,]+/)
    .slice(2)
    .map(Number);
  if (box ? box.length !== 2 : !width || !height)
    throw new BadInput("expected a viewBox of four numbers, like viewBox='-16 -16 160 160'");
  // An inch is the largest of the units, at 96 pixels.
  const stated = [width, height].flatMap((side) =>
    side ? Number.parseFloat(side) * (/[\d.](px|%|pt|mm)?\s*$/.test(side) ? 1 : 96) : [],
  );
  if (![...(box ?? []), ...stated].every((side) => side > 0 && side <= MAX_SVG_SIDE))
    throw new BadInput(`expected its width and height to be above 0, and at most ${MAX_SVG_SIDE}`);
}

/** Takes them out of the tree, and returns them in the order of the text. A filter is judged by its cost. */
function prune(element: XmlElement): XmlElement[] {
  return childrenOf(element).flatMap((child) => {
    if (child.name === 'filter') return [];
    if (KEPT.has(child.name)) return prune(child);
    element.children.splice(element.children.indexOf(child), 1);
    return [child];
  });
}

/** Throws `BadInput` for what is not SVG, or would be dear to draw. */
export function readPicture(source: string): Picture {
  const text = source.trim();
  const root = parse(text);
  checkSize(root);
  const unwanted = prune(root);
  checkCost(root);
  const svg = unwanted.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  const names = unwanted.filter((element) => !isEditorsNote(element)).map(({ name }) => name);
  return { svg, dropped: [...new Set(names)] };
}
