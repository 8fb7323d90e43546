import { MAX_NAME_LENGTH, type Match, type Participant, setUp } from '../../../core/match.ts';
import { type Language, printable, text } from '../../../core/text.ts';
import { starterField } from '../../../games/catalog.ts';
import type { Connect4Options } from '../../../games/connect4/options.ts';
import {
  type Connect4Move,
  type Connect4State,
  openPosition,
  sizeOf,
} from '../../../games/connect4/rules.ts';
import { ask } from '../../io/input.ts';
import { print } from '../../io/output.ts';
import type { Launch } from '../terminal-game.ts';

type Connect4Match = Match<Connect4Options, Connect4State, Connect4Move, Connect4State>;

const words = {
  name: text('Enter your name: ', 'Entrez votre nom: ', 'Gib deinen Namen ein: '),
  tooLong: text(
    `A name has at most ${MAX_NAME_LENGTH} characters.`,
    `Un nom compte au plus ${MAX_NAME_LENGTH} caractères.`,
    `Ein Name hat höchstens ${MAX_NAME_LENGTH} Zeichen.`,
  ),
};

async function askName(language: Language): Promise<string | undefined> {
  for (;;) {
    const name = printable(await ask(`${words.name[language]}\n`));
    if (name.length <= MAX_NAME_LENGTH) return name || undefined;
    print(words.tooLong[language]);
  }
}

/** The exercise sheet's dialogue starts by asking each person's name. */
async function named(players: readonly Participant[], language: Language): Promise<Participant[]> {
  const answered: Participant[] = [];
  for (const player of players) {
    answered.push(player.kind === 'bot' ? player : { ...player, name: await askName(language) });
  }
  print('--');
  return answered;
}

/** Plays the moves of `--moves`, and seats the players so that the one of `--first` moves next. */
export async function prepare(
  match: Connect4Match,
  { given, inDialogue, language }: Launch,
): Promise<Connect4Match> {
  const { played } = openPosition(`${given.moves ?? ''}`, sizeOf(match.state));
  const usual = played.length > 0 ? 'human' : starterField.default;
  const first = starterField.read(given.first ?? usual, '--first');
  // People take the first seats, and after an even number of moves it is the first seat's turn.
  const swapped = (first === 'computer') === (played.length % 2 === 0);
  const seated = swapped ? match.players.toReversed() : match.players;
  const players = inDialogue ? await named(seated, language) : seated;
  return setUp({ ...match, players }, played);
}
