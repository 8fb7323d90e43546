import { setTimeout as sleep } from 'node:timers/promises';
import { longName } from '../../../../cards/names.ts';
import type { Language } from '../../../../core/text.ts';
import type { Table } from '../../../../games/blackjack/casino/table.ts';
import { readCount } from '../../../../games/blackjack/counting/systems.ts';
import type { Answer, Question, Trainer } from '../../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../../games/blackjack/trainer/words.ts';
import { ask } from '../../../io/input.ts';
import { print } from '../../../io/output.ts';
import { words } from '../../../words.ts';
import { moveNamed, promptFor } from '../actions.ts';

export interface Training {
  readonly trainer: Trainer;
  readonly table: Table;
  /** Milliseconds a card. */
  readonly pace: number;
  /** Whether the count is shown. */
  readonly count: boolean;
  readonly language: Language;
}

async function pose({ trainer, pace, count, language }: Training): Promise<void> {
  const { question } = trainer;
  const name = question.name[language];
  if (question.kind === 'hand') {
    const [first, second, up] = [...question.hand, question.up].map((it) => longName(it)[language]);
    print(`${name} (${first}, ${second}; ${up})`);
    const told = question.told ?? (count && question.count);
    if (told) print(told[language]);
  } else if (question.kind === 'tray') {
    print(name, trainerWords.tray(question.discarded, question.decks)[language]);
  } else {
    print(name);
    for (const card of question.cards) {
      print(longName(card)[language]);
      if (process.stdout.isTTY) await sleep(pace);
    }
  }
}

function read(typed: string, question: Question): Answer | undefined {
  if (question.kind !== 'hand') return readCount(typed);
  return question.moves.find((move) => move === moveNamed(typed));
}

export async function trainPlain(training: Training): Promise<void> {
  const { trainer, language } = training;
  for (;;) {
    const { question } = trainer;
    await pose(training);
    const prompt =
      question.kind === 'hand'
        ? promptFor(question.moves, language)
        : `${question.prompt[language]} `;
    let given: Answer | undefined;
    while (given === undefined) {
      const typed = await ask(prompt);
      if (['q', ...Object.values(words.quit)].includes(typed.toLowerCase())) return;
      given = read(typed, question);
    }
    print(trainerWords.feedback(trainer.answer(given))[language]);
  }
}
