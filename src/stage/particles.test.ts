import { expect, onTestFinished, test } from 'vitest';
import { detail } from '../platform/play/detail.ts';
import { MOST_PARTICLES, Particles } from './particles.ts';
import { drawnBy } from './testing/easel.ts';

const ORIGIN = { x: 0, y: 0 };
const SPARKS = { sprite: 'spark', count: 10, tints: ['#ffffff'], scale: 1, reach: 50, ms: 100 };

test('a particle is drawn until its time is up, and the others keep their order', () => {
  const particles = new Particles();
  particles.add(ORIGIN, { sprite: 'first', ms: 200 });
  particles.add(ORIGIN, { sprite: 'brief', ms: 100 });
  particles.add(ORIGIN, { sprite: 'last', ms: 200 });
  const names = () => drawnBy(particles, 100).map(({ name }) => name);

  expect([names(), names(), names()]).toEqual([['first', 'brief', 'last'], ['first', 'last'], []]);
  expect(particles.isIdle).toBe(true);
});

test('a particle that is used again keeps nothing of its last life', () => {
  const particles = new Particles();
  particles.add(ORIGIN, { sprite: 'old', tint: '#ff0000', scale: 3, ms: 1 });
  drawnBy(particles, 1);
  drawnBy(particles, 1);
  particles.add({ x: 4, y: 5 }, { sprite: 'new', ms: 100 });

  expect(drawnBy(particles, 1)).toMatchObject([{ name: 'new', x: 4, y: 5, size: 1, tint: '#ffffff' }]);
});

test('bursts are whole until the pool is half full, then thin out, and never overfill it', () => {
  const particles = new Particles();
  const counts = Array.from({ length: 200 }, () => {
    particles.burst(ORIGIN, SPARKS);
    return drawnBy(particles, 0).length;
  });
  const wholeBursts = MOST_PARTICLES / 2 / SPARKS.count;

  expect(counts[wholeBursts - 1]).toBe(MOST_PARTICLES / 2);
  expect(counts[2 * wholeBursts - 1]).toBeLessThan(MOST_PARTICLES);
  expect(counts.at(-1)).toBe(MOST_PARTICLES);
});

test('a slow device has smaller bursts, and fewer particles in all', () => {
  detail.share = 0.5;
  onTestFinished(() => {
    detail.share = 1;
  });
  const particles = new Particles();
  particles.burst(ORIGIN, SPARKS);
  expect(drawnBy(particles, 0)).toHaveLength(SPARKS.count / 2);
  for (let burst = 0; burst < 200; burst++) particles.burst(ORIGIN, SPARKS);
  expect(drawnBy(particles, 0)).toHaveLength(MOST_PARTICLES / 2);
});
