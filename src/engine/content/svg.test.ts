import { describe, expect, test } from 'vitest';
import { BadInput } from '../core/bad-input.ts';
import { readPicture } from './svg.ts';

const XMLNS = "xmlns='http://www.w3.org/2000/svg'";
const svg = (inner: string, size = "viewBox='-16 -16 160 160'") => `<svg ${XMLNS} ${size}>${inner}</svg>`;
const DOT = "<circle r='9'/>";
const filtered = (steps: string) => svg(`<filter id='f'>${steps}</filter><circle r='9' filter='url(#f)'/>`);
const blurred = (blur: string) => filtered(`<feGaussianBlur stdDeviation='${blur}'/>`);

function expectKept(text: string): void {
  expect(readPicture(text)).toEqual({ svg: text, dropped: [] });
}

function expectRefused(text: string, reason: string): void {
  expect(() => readPicture(text)).toThrow(BadInput);
  expect(() => readPicture(text)).toThrow(reason);
}

test.each([
  ['shapes and text', svg(`<g fill='#f00'>${DOT}<path d='M0 0L9 9'/><text>Épée &amp; co</text></g>`)],
  [
    'a gradient',
    svg("<linearGradient id='g'><stop stop-color='red'/></linearGradient><rect fill='url(#g)'/>"),
  ],
  ['a pattern', svg(`<pattern id='p'>${DOT}</pattern><rect fill='url(#p)'/>`)],
  ['a clip', svg(`<clipPath id='c'>${DOT}</clipPath><rect clip-path='url(#c)'/>`)],
  ['a mask', svg(`<mask id='m'>${DOT}</mask><rect mask='url(#m)'/>`)],
  ['a light filter', filtered("<feOffset dx='2'/><feMerge><feMergeNode/></feMerge>")],
  ['a style sheet of colours', svg(`<style>.a { fill: #f00; stroke-width: 2 }</style>${DOT}`)],
  ['dashes', svg("<path d='M0 0H99' stroke-dasharray='4 2'/>")],
  ['a width and a height in place of a viewBox', svg(DOT, "width='64px' height='64px'")],
  ['an XML declaration and a DOCTYPE', `<?xml version='1.0'?><!DOCTYPE svg>${svg(DOT)}`],
])('a picture may have %s', (_, text) => expectKept(text));

describe('what is not plain drawing is left out, and named', () => {
  test.each([
    ['script', '<script>alert(1)</script>'],
    ['script', '<script><![CDATA[ "</svg>" ]]></script>'],
    ['animate', "<animate attributeName='r' to='99'/>"],
    ['set', "<set attributeName='r' to='99'/>"],
    ['image', "<image href='photo.png'/>"],
    ['foreignObject', '<foreignObject><iframe/></foreignObject>'],
    ['marker', `<marker id='m'>${DOT}</marker>`],
  ])('%s: %s', (name, part) => {
    expect(readPicture(svg(`${part}<g>${DOT}${part}</g>`))).toEqual({
      svg: svg(`<g>${DOT}</g>`),
      dropped: [name],
    });
  });

  test.each([
    ['letters outside ASCII', '<title>é 🪓🪓🪓</title>'],
    ['CRLF', '\r\n\r\n\r\n'],
  ])('exactly, even after %s', (_, before) => {
    expect(readPicture(svg(`${before}<script>a</script>${DOT}`)).svg).toBe(svg(`${before}${DOT}`));
  });

  test("an editor's notes go without a word", () => {
    expect(readPicture(svg(`<metadata>x</metadata><sodipodi:namedview/>${DOT}`))).toEqual({
      svg: svg(DOT),
      dropped: [],
    });
  });
});

describe('each limit is met exactly', () => {
  test('100,000 characters', () => {
    const ofLength = (length: number) => svg(' '.repeat(length - svg('').length));
    expectKept(ofLength(100_000));
    expectRefused(ofLength(100_001), 'longer than 100000 characters');
  });

  test('3,000 tags, of which the outermost are two', () => {
    expectKept(svg('<g/>'.repeat(2998)));
    expectRefused(svg('<g/>'.repeat(2999)), 'more than 3000 tags');
  });

  test('a width or a height of 4,096', () => {
    expectKept(svg(DOT, "viewBox='0 0 4096 4096' width='4096' height='4096'"));
    for (const size of [
      "viewBox='0 0 4097 9'",
      "viewBox='0 0 9 0'",
      "width='9' height='4097'",
      "width='43in' height='9'",
    ])
      expectRefused(svg(DOT, size), 'above 0, and at most 4096');
  });

  test('a blur of 32', () => {
    expectKept(blurred('32'));
    for (const blur of ['33', '1 33', '1e9']) expectRefused(blurred(blur), 'a blur of more than 32');
  });

  test('32 levels of elements', () => {
    const nested = (levels: number) => svg('<g>'.repeat(levels - 1) + '</g>'.repeat(levels - 1));
    expectKept(nested(32));
    expectRefused(nested(33), 'nested more than 32 deep');
  });
});

describe('the work of 20,000 shapes is the most, counting', () => {
  const TOO_DEAR = 'more work than 20000 shapes';
  const HUNDRED = '<rect/>'.repeat(100);

  test.each([
    ['each copy', `<g id='a'>${HUNDRED}</g>`, "<use href='#a'/>", 190, 200],
    ['a mask as 100', "<mask id='a'/>", "<rect mask='url(#a)'/>", 190, 200],
    ["a filter's step as 500", "<filter id='a'><feFlood/></filter>", "<rect filter='url(#a)'/>", 37, 40],
    ['a dashed outline as 100', '', "<g stroke-dasharray='1'><rect/></g>", 190, 200],
  ])('%s', (_, shared, user, few, many) => {
    expectKept(svg(shared + user.repeat(few)));
    expectRefused(svg(shared + user.repeat(many)), TOO_DEAR);
  });

  test('a pattern once for each shape that inherits it', () => {
    const pattern = `<pattern id='p'>${HUNDRED}</pattern>`;
    expectRefused(svg(`${pattern}<g fill='url(#p)'>${HUNDRED}</g>`), TOO_DEAR);
  });

  test('copies of copies', () => {
    const levels = Array.from(
      { length: 9 },
      (_, at) => `<g id='n${at + 1}'>${`<use href='#n${at}'/>`.repeat(10)}</g>`,
    );
    expectRefused(svg(`<rect id='n0'/>${levels.join('')}`), TOO_DEAR);
  });
});

test.each([
  ['no SVG at all', 'axe.png', 'expected SVG text'],
  ['a tag left open', svg('<g>'), 'expected SVG text'],
  ['no namespace', "<svg viewBox='0 0 9 9'/>", 'expected it to begin <svg xmlns='],
  ['no size', svg(DOT, ''), 'expected a viewBox of four numbers'],
  ['entities', `<!DOCTYPE svg [<!ENTITY a 'aa'>]>${svg('')}`, 'it defines entities'],
  ['default attributes', `<!DOCTYPE svg [<!ATTLIST g mask CDATA 'x'>]>${svg('')}`, 'declarations of its own'],
  ['a copy of itself', svg("<g id='a'><use href='#a'/></g>"), 'a copy of itself'],
  ['a heavy filter', filtered('<feTurbulence/>'), 'its filter has "feTurbulence"'],
  ['a script inside a filter', filtered('<script/>'), 'its filter has "script"'],
  ["a script inside a filter's step", filtered('<feFlood><script/></feFlood>'), 'its filter has "script"'],
  [
    "an animation inside a filter's step",
    filtered("<feGaussianBlur><set attributeName='stdDeviation' to='999'/></feGaussianBlur>"),
    'its filter has "set"',
  ],
  ['a CSS filter', svg("<rect style='filter: blur(999px)'/>"), 'its "filter" is too intricate'],
  ['an embedded file', svg("<use href='data:image/svg+xml,x'/>"), 'its "href" is too intricate'],
  ['tiny dashes', svg("<rect stroke-dasharray='0.001'/>"), 'dashes that repeat in less than 0.5'],
  ['an imported style sheet', svg("<style>@import 'more.css';</style>"), 'its <style> sets more'],
  [
    'a pattern set by a style sheet',
    svg("<pattern id='p'/><style>* { fill: url(#p) }</style>"),
    'its <style> sets more',
  ],
])('a picture is refused for %s', (_, text, reason) => expectRefused(text, reason));
