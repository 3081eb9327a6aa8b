import { afterEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from '../testing/fake-browser.ts';
import { EffectPlayer } from './effect-player.ts';

afterEach(() => vi.unstubAllGlobals());

/** A player whose sounds all last a second, with the gain that it shares and the one it makes for each. */
function setUp() {
  fakeBrowser();
  const gains = [];
  class RecordedGain extends GainNode {
    connect(target) {
      gains.push(Object.assign(this, { target }));
    }
  }
  const bus = new GainNode(new AudioContext());
  vi.stubGlobal('GainNode', RecordedGain);
  const player = new EffectPlayer(bus, { bufferOf: () => ({ duration: 1 }) });
  const crowd = gains.pop();
  const play = (priority) => {
    bus.context.currentTime += 0.02;
    player.play({ layers: [], priority }, {});
    return gains.pop();
  };
  return { bus, crowd, play };
}

test('the fourth background sound at once is half as strong, and other sounds keep their level', () => {
  const { play } = setUp();
  const levels = [1, 2, 3, 4].map(() => play('background').options.gain);
  expect([levels[0], levels[3]]).toEqual([1, 0.5]);
  expect(play('normal').options.gain).toBe(1);
});

test('other sounds dip under an urgent one, and come back', () => {
  const { bus, crowd, play } = setUp();
  const glide = vi.spyOn(crowd.gain, 'setTargetAtTime');
  expect(play('normal').target).toBe(crowd);
  expect(glide).not.toHaveBeenCalled();
  expect(play('urgent').target).toBe(bus);
  expect(glide.mock.calls.map(([level]) => level)).toEqual([0.4, 1]);
});
