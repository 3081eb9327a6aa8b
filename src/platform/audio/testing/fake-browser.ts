import { vi } from 'vitest';

const PROCESSOR_NAMES = [
  'GainNode',
  'BiquadFilterNode',
  'DynamicsCompressorNode',
  'StereoPannerNode',
  'ConvolverNode',
  'DelayNode',
];

class FakeParameter {
  setValueAtTime() {}
  linearRampToValueAtTime() {}
  setTargetAtTime() {}
  cancelScheduledValues() {}
}

class FakeNode {
  gain = new FakeParameter();
  frequency = new FakeParameter();

  constructor(
    readonly context,
    readonly options = {},
  ) {}

  connect(target) {
    return target;
  }

  disconnect() {}
}

class FakeBuffer {
  constructor({ length, sampleRate, numberOfChannels = 1 }) {
    Object.assign(this, { length, numberOfChannels, duration: length / sampleRate });
  }

  getChannelData() {
    return new Float32Array(this.length);
  }
}

/** Stubs as much of Web Audio and the page as the audio layer uses, and records what it is asked to play. */
export function fakeBrowser() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const browser = {
    contexts: [],
    notes: [],
    effects: [],
    setHidden(hidden) {
      page.hidden = hidden;
      page.dispatchEvent(new Event('visibilitychange'));
    },
  };

  class FakeContext {
    state = 'suspended';
    currentTime = 0;
    sampleRate = 8000;

    constructor() {
      browser.contexts.push(this);
    }

    async resume() {
      this.state = 'running';
    }

    async suspend() {
      this.state = 'suspended';
    }

    async close() {
      this.state = 'closed';
    }
  }

  const sourceRecordedIn = (log) =>
    class extends FakeNode {
      start(startSeconds) {
        log.push({ ...this.options, startSeconds });
      }

      stop() {}
    };

  for (const name of PROCESSOR_NAMES) vi.stubGlobal(name, FakeNode);
  vi.stubGlobal('OscillatorNode', sourceRecordedIn(browser.notes));
  vi.stubGlobal('AudioBufferSourceNode', sourceRecordedIn(browser.effects));
  vi.stubGlobal('AudioBuffer', FakeBuffer);
  vi.stubGlobal('AudioContext', FakeContext);
  vi.stubGlobal('document', page);
  return browser;
}
