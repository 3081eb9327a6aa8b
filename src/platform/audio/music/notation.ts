/** A token, with the time that it and its holds take up. */
export interface Mark {
  readonly token: string;
  /** Where it was written, for errors: `bar 3, token 2 "C4"`. */
  readonly place: string;
  readonly step: number;
  steps: number;
}

export interface Line {
  readonly marks: readonly Mark[];
  readonly bars: number;
}

const BAR_LINE = /[|\n]/;
const HOLD = '-';
const REST = '.';

/** Reads the rhythm of a line (see `Section`), leaving the meaning of its tokens to the caller. */
export function readLine(text: string, stepsPerBar: number): Line {
  const bars = text.split(BAR_LINE).filter((bar) => bar.trim() !== '');
  if (bars.length === 0) throw new Error('expected at least one bar');
  const marks: Mark[] = [];
  for (const mark of bars.flatMap((bar, index) => readBar(bar, index, stepsPerBar))) {
    const previous = marks.at(-1);
    if (mark.token !== HOLD) marks.push(mark);
    else if (previous && previous.token !== REST) previous.steps += mark.steps;
    else throw new Error(`${mark.place}: there is nothing to hold`);
  }
  return { marks: marks.filter((mark) => mark.token !== REST), bars: bars.length };
}

function readBar(bar: string, barIndex: number, stepsPerBar: number): Mark[] {
  const tokens = bar.trim().split(/\s+/);
  const steps = stepsPerBar / tokens.length;
  if (!Number.isInteger(steps)) {
    const problem = `${tokens.length} tokens cannot share ${stepsPerBar} steps`;
    throw new Error(`bar ${barIndex + 1} "${bar.trim()}": ${problem}`);
  }
  return tokens.map((token, index) => ({
    token,
    place: `bar ${barIndex + 1}, token ${index + 1} "${token}"`,
    step: barIndex * stepsPerBar + index * steps,
    steps,
  }));
}

/** Runs `read`, and puts `place` in front of any error, so that nested readers spell out a full address. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
