import { InputError } from '../../core/errors.ts';
import { printable, type Text } from '../../core/text.ts';

/** Says why a bot cannot play, with what its compiler or the bot itself printed. */
export class RefusalError extends InputError {
  readonly log: string;

  constructor(cause: Text, log: string) {
    super(cause);
    this.log = log;
  }
}

const MAX_CAUSE_LENGTH = 300;

/** Of what a compiler or a runtime printed as it failed, the line that says why. */
export function causeIn(log: string, otherwise: string): string {
  const lines = log.split('\n').filter((line) => /^\S/.test(line));
  const line = lines.find((it) => /(error|exception)\b[^:]*: |undefined reference/i.test(it));
  return printable((line ?? lines.at(-1) ?? otherwise).trim().slice(0, MAX_CAUSE_LENGTH));
}
