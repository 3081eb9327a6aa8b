import { SingleBar } from 'cli-progress';

const LINES_IN_A_LOG = 10;

export interface Progress {
  advance(): void;
  stop(): void;
}

function bar(total: number): Progress {
  const drawn = new SingleBar({
    format: '{bar} {value}/{total} runs, {duration_formatted} so far, {eta_formatted} to go',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 20,
    etaBuffer: 100,
    clearOnComplete: true,
    // Otherwise it changes a mode of the terminal, which a killed process could not put back.
    linewrap: true,
  });
  drawn.start(total, 0);
  return { advance: () => drawn.increment(), stop: () => drawn.stop() };
}

function logLines(total: number): Progress {
  const linesBy = (runs: number) => Math.floor((runs * LINES_IN_A_LOG) / total);
  let played = 0;
  return {
    advance() {
      played++;
      if (linesBy(played) > linesBy(played - 1)) console.error(`played ${played} of ${total} runs`);
    },
    stop() {},
  };
}

/** On standard error: a bar on a terminal, and elsewhere a line at each tenth. */
export function showProgress(total: number): Progress {
  return process.stderr.isTTY ? bar(total) : logLines(total);
}
