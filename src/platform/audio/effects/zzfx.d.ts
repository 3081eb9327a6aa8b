declare module 'zzfx' {
  export const ZZFX: {
    sampleRate: number;
    /** Created when the module is imported. */
    audioContext: AudioContext;
    buildSamples(
      volume: number,
      randomness: number,
      frequency: number,
      attack: number,
      sustain: number,
      release: number,
      shape: number,
      shapeCurve: number,
      slide: number,
      deltaSlide: number,
      pitchJump: number,
      pitchJumpTime: number,
      repeatTime: number,
      noise: number,
      modulation: number,
      bitCrush: number,
      delay: number,
      sustainVolume: number,
      decay: number,
      tremolo: number,
      filter: number,
    ): number[];
  };
}
