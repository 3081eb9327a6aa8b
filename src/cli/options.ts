import { Argument, InvalidArgumentError, Option } from 'commander';
import { GAME_IDS } from './games.ts';

export const EXIT_FAILED_CHECK = 1;
export const EXIT_WRONG_USAGE = 2;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function gameArgument(ids: readonly string[] = GAME_IDS): Argument {
  return new Argument('<game>', 'which game').choices(ids);
}

export function seedOption(): Option {
  const help = 'any text; the second run uses "<text>-2", and so on';
  return new Option('--seed <text>', help).default('fivefold');
}

export function runsOption(fallback: number): Option {
  return new Option('--runs <n>', 'how many seeds').argParser(wholeNumber(1, 1_000_000)).default(fallback);
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON');
}
