/** The gap before the first reflection, which keeps notes distinct from their reverb. */
const PREDELAY_SECONDS = 0.02;
/** A reverb's length is, by convention, the time that it takes to fall by 60 dB. */
const FINAL_LEVEL = 0.001;
/** How much of each new noise sample gets through. Walls soak up treble, so it falls along the tail. */
const BRIGHTNESS = { first: 0.45, last: 0.08 };
const ECHO = { feedback: 0.35, cutoffHz: 2400 };

/** Returns the input of a stereo reverb that plays into `output`. */
export function createReverb(seconds: number, output: AudioNode): AudioNode {
  const { sampleRate } = output.context;
  const buffer = new AudioBuffer({
    numberOfChannels: 2,
    length: Math.ceil(seconds * sampleRate),
    sampleRate,
  });
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    writeTail(buffer.getChannelData(channel).subarray(Math.round(PREDELAY_SECONDS * sampleRate)));
  }
  const reverb = new ConvolverNode(output.context, { buffer });
  reverb.connect(output);
  return reverb;
}

/** Returns the input of an echo that plays into `output`, each repeat duller than the last. */
export function createEcho(delaySeconds: number, output: AudioNode): AudioNode {
  const { context } = output;
  const delay = new DelayNode(context, { delayTime: delaySeconds, maxDelayTime: delaySeconds });
  const dulling = new BiquadFilterNode(context, { type: 'lowpass', frequency: ECHO.cutoffHz, Q: 0 });
  const feedback = new GainNode(context, { gain: ECHO.feedback });
  delay.connect(dulling).connect(feedback).connect(delay);
  dulling.connect(output);
  return delay;
}

function writeTail(samples: Float32Array): void {
  const decayPerSample = FINAL_LEVEL ** (1 / samples.length);
  let level = 1;
  let noise = 0;
  for (let index = 0; index < samples.length; index++) {
    const brightness = BRIGHTNESS.first + ((BRIGHTNESS.last - BRIGHTNESS.first) * index) / samples.length;
    noise += (2 * Math.random() - 1 - noise) * brightness;
    samples[index] = noise * level;
    level *= decayPerSample;
  }
}
