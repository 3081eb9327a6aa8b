#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { BadInput } from '../engine/core/bad-input.ts';
import { checkCommand } from './commands/check.ts';
import { contentCommand } from './commands/content.ts';
import { roomsCommand } from './commands/rooms.ts';
import { serveCommand } from './commands/serve.ts';
import { simulateCommand } from './commands/simulate.ts';
import { verifyCommand } from './commands/verify.ts';
import { EXIT_FAILED_CHECK, EXIT_WRONG_USAGE } from './options.ts';
import { BadFile } from './pack-files.ts';
import { complain } from './terminal.ts';

const program = new Command('fivefold')
  .description('Browser games on one deterministic engine. With no command, serves them.')
  .version(version)
  .showHelpAfterError('Run "fivefold --help" for the commands.')
  .exitOverride();

for (const command of [
  serveCommand,
  simulateCommand,
  verifyCommand,
  contentCommand,
  roomsCommand,
  checkCommand,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may close the pipe early. It has what it wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Commander's own default command would take a misspelt command for a stray argument of `serve`.
const words = process.argv.slice(2);
const namesNoCommand = words.every((word, index) => index > 0 || /^--(?!help$|version$)/.test(word));

program.parseAsync(namesNoCommand ? ['serve', ...words] : words, { from: 'user' }).catch((error: unknown) => {
  if (error instanceof BadInput) complain(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  if (error instanceof BadFile) process.exitCode = EXIT_FAILED_CHECK;
  else process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
});
