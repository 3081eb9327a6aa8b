// How much work a browser would have with a picture, counted in plain shapes.

import { XmlElement } from '@rgrove/parse-xml';
import { BadInput } from '../core/bad-input.ts';
import { sum } from '../core/maths.ts';
import { anyOf, quoted } from './problems.ts';

export const MAX_SVG_COST = 20_000;
export const MAX_SVG_DEPTH = 32;
export const MAX_BLUR = 32;
const SHORTEST_DASH = 0.5;

/** An outline costs as much as a shape for each so many characters of it. */
const CHARACTERS_OF_A_SHAPE = 100;
/** These work on whole layers of pixels, or cut an outline into many. */
const EXTRA_COSTS: Record<string, number> = { mask: 100, pattern: 100, clipPath: 2 };
const FILTER_STEP_COST = 500;
const DASH_COST = 100;

const LIGHT_FILTER_STEPS = [
  ...['feBlend', 'feColorMatrix', 'feComposite', 'feDropShadow', 'feFlood', 'feGaussianBlur'],
  ...['feMerge', 'feMergeNode', 'feOffset'],
];

type Finder = (id: string) => XmlElement | never[];

export function childrenOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

function everyElementOf(element: XmlElement, depth = 1): XmlElement[] {
  if (depth > MAX_SVG_DEPTH) throw new BadInput(`its elements are nested more than ${MAX_SVG_DEPTH} deep`);
  return [element, ...childrenOf(element).flatMap((child) => everyElementOf(child, depth + 1))];
}

/** Its attributes and its `style`, as one list of names and values. */
function settingsOf({ attributes: { style = '', ...attributes } }: XmlElement): [string, string][] {
  const declared = style.split(';').map((declaration): [string, string] => {
    const [name = '', ...value] = declaration.split(':');
    return [name.trim().toLowerCase(), value.join(':').trim()];
  });
  return [...Object.entries(attributes), ...declared];
}

function idsIn(css: string): string[] {
  return [...css.matchAll(/url\([\s'"]*#([^'")]*)/gi)].map(([, id = '']) => id);
}

function numbersIn(text: string): number[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number.parseFloat);
}

/** CSS has many ways to say one thing. Whatever could hide a cost from this reckoning is refused. */
const HIDING = /\\|\/\*|(var|attr|src|image-set)\(|data:|#[^#'")]*%/i;

function checkSetting(name: string, value: string): void {
  // An editor's own attributes may hold anything, such as the path of a file.
  if (name.includes(':') && !name.endsWith(':href')) return;
  const isFilter = name.endsWith('filter') && !/^(none|url\([^)]*\))$/.test(value.trim());
  if (HIDING.test(`${name}:${value}`) || isFilter || /shadow$/.test(name))
    throw new BadInput(`its ${quoted(name)} is too intricate: expected a plain value, or url(#id)`);
  if (name === 'stdDeviation' && !numbersIn(value).every((blur) => blur <= MAX_BLUR))
    throw new BadInput(`it has a blur of more than ${MAX_BLUR}`);
  if (name === 'stroke-dasharray' && value !== 'none' && !(sum(numbersIn(value), Math.abs) >= SHORTEST_DASH))
    throw new BadInput(`it has dashes that repeat in less than ${SHORTEST_DASH}`);
}

/** Which elements a style sheet reaches cannot be told, so it may set only what is cheap on all of them. */
function checkStyleSheet(css: string, withId: Finder): void {
  const isCheap = (target: XmlElement) => target.name.endsWith('Gradient');
  const isDear = /@|filter|shadow|mask|dasharray|animation|transition/i.test(css) || HIDING.test(css);
  if (isDear || !idsIn(css).flatMap(withId).every(isCheap))
    throw new BadInput(
      'its <style> sets more than colours, lines and gradients: use attributes for the rest',
    );
}

function ownCostOf(element: XmlElement): number {
  const { name, attributes } = element;
  const size =
    sum(Object.values(attributes), ({ length }) => length) + (name === 'text' ? element.text.length * 20 : 0);
  const extra = LIGHT_FILTER_STEPS.includes(name) ? FILTER_STEP_COST : (EXTRA_COSTS[name] ?? 0);
  return 1 + size / CHARACTERS_OF_A_SHAPE + extra;
}

/** Throws `BadInput` if the picture is too much work, with every copy that it makes of its parts. */
export function checkCost(root: XmlElement): void {
  const all = everyElementOf(root);
  // Of two with one id the first counts, and an address is read without its tabs and line breaks.
  const byId = new Map(all.toReversed().map((element) => [element.attributes.id, element]));
  const withId = (id: string) => byId.get(id.replace(/[\t\n\r]/g, '').trim()) ?? [];
  for (const element of all) {
    for (const [name, value] of settingsOf(element)) checkSetting(name, value);
    if (element.name === 'style') checkStyleSheet(element.text, withId);
    // Nothing is pruned from a filter, so whatever is in one, at any depth, must be a light step.
    const isStep = element.parent instanceof XmlElement && /^(filter$|fe)/.test(element.parent.name);
    if ((isStep || element.name.startsWith('fe')) && !LIGHT_FILTER_STEPS.includes(element.name))
      throw new BadInput(
        `its filter has ${quoted(element.name)}: expected only ${anyOf(LIGHT_FILTER_STEPS)}`,
      );
  }

  const plans = new Map(all.map((element) => [element, planOf(element, withId)]));
  let spent = 0;
  function draw(element: XmlElement, inherited: readonly XmlElement[], dashes: number, depth: number): void {
    const { cost, copies, paints, isDashed } = plans.get(element) ?? planOf(element, withId);
    const dashCost = isDashed ? DASH_COST : dashes;
    const parts = [...childrenOf(element), ...copies];
    spent += cost * (parts.length === 0 ? 1 + dashCost : 1);
    if (spent > MAX_SVG_COST)
      throw new BadInput(`with its copies, masks and filters, it is more work than ${MAX_SVG_COST} shapes`);
    if (depth > 2 * MAX_SVG_DEPTH)
      throw new BadInput('a part of it is a copy of itself, or of too many copies');
    for (const part of parts) draw(part, [...inherited, ...paints], dashCost, depth + 1);
    if (parts.length === 0) for (const paint of [...inherited, ...paints]) draw(paint, [], 0, depth + 1);
  }
  draw(root, [], 0, 1);
}

/** What drawing an element involves. A fill or a stroke is handed down, and is worked out for each shape. */
function planOf(element: XmlElement, withId: Finder) {
  const settings = settingsOf(element);
  const isPaint = (name: string) => name === 'fill' || name === 'stroke';
  const targetsOf = ([name, value]: [string, string]) =>
    (name.endsWith('href') ? [value.trim().slice(1)] : idsIn(value)).flatMap(withId);
  return {
    cost: ownCostOf(element),
    copies: settings.filter(([name]) => !isPaint(name)).flatMap(targetsOf),
    paints: settings.filter(([name]) => isPaint(name)).flatMap(targetsOf),
    isDashed: settings.some(([name, value]) => name === 'stroke-dasharray' && value !== 'none'),
  };
}
