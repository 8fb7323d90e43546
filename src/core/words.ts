import { IllegalMoveError, InputError, itemAt } from './errors.ts';
import type { Seat } from './game.ts';
import { OUTSIDE_MARK, type Participant } from './match.ts';
import { compose, listed, printable, quote, type Text, text, verbatim } from './text.ts';

/** A user's bot is shown by its name. So is a level, if only bots play and their levels differ. */
function botName(players: readonly Participant[], level: string): string | undefined {
  if (level.startsWith(OUTSIDE_MARK)) return level.slice(OUTSIDE_MARK.length);
  const levels = players.flatMap((it) => (it.kind === 'bot' ? [it.level] : []));
  return levels.length === players.length && new Set(levels).size > 1 ? level : undefined;
}

/** The player's name, or else "Player" or "Computer", with the seat's number if there are several. */
export function playerName(players: readonly Participant[], seat: Seat): Text {
  const player = itemAt(players, seat);
  if (player.kind === 'human' && player.name) return verbatim(printable(player.name));
  const name = player.kind === 'bot' && botName(players, player.level);
  const alike = players.filter((it) =>
    name ? it.kind === 'bot' && it.level === player.level : it.kind === player.kind,
  );
  const number = alike.length > 1 ? ` ${seat + 1}` : '';
  if (name) return verbatim(printable(name) + number);
  return player.kind === 'human'
    ? text(`Player${number}`, `Joueur${number}`, `Spieler${number}`)
    : text(`Computer${number}`, `Ordinateur${number}`, `Computer${number}`);
}

/** Whether a `playerName` is that of the only person, who gave no name and is addressed as "you". */
export function isYou(name: Text): boolean {
  return name.en === 'Player' && name.fr === 'Joueur';
}

const YOU = text('You', 'Vous', 'Du');
const THE_COMPUTER = text('The computer', "L'ordinateur", 'Der Computer');

/** Starts a sentence with a `playerName`: "Anna plays", "The computer plays" or "You play". */
export function withVerb(name: Text, verb: Text, yourVerb: Text): Text {
  if (isYou(name)) return compose((it) => `${YOU[it]} ${yourVerb[it]}`);
  const subject = name.fr === 'Ordinateur' && name.en === 'Computer' ? THE_COMPUTER : name;
  return compose((it) => `${subject[it]} ${verb[it]}`);
}

/** Starts a sentence about the winners: "You win", "Anna wins" or "Anna and Beat share the win". */
export function whoWins(winners: readonly Text[]): Text {
  const [first, ...others] = winners.toSorted((a, b) => Number(isYou(b)) - Number(isYou(a)));
  if (first && others.length === 0) {
    return withVerb(first, text('wins', 'gagne', 'gewinnt'), text('win', 'gagnez', 'gewinnst'));
  }
  const withYou = first !== undefined && isYou(first);
  const { en, fr, de } = listed(withYou ? [YOU, ...others] : winners);
  return text(
    `${en} share the win`,
    `${fr} ${withYou ? 'gagnez' : 'gagnent'} à égalité`,
    `${de} ${withYou ? 'gewinnt' : 'gewinnen'} gemeinsam`,
  );
}

export function gameOverError(): IllegalMoveError {
  const cause = text('the game is over', 'la partie est terminée', 'das Spiel ist zu Ende');
  return new IllegalMoveError('game-over', cause);
}

/** The error for a move that would be legal at another time. */
export function notNowError(legal: readonly string[]): IllegalMoveError {
  const list = legal.join(', ');
  const cause = text(
    `that move is not possible now; legal moves: ${list}`,
    `ce coup n'est pas possible maintenant ; coups permis : ${list}`,
    `dieser Zug ist jetzt nicht möglich; erlaubt: ${list}`,
  );
  return new IllegalMoveError('not-now', cause);
}

export function unknownMoveError(typed: string): InputError {
  const move = quote(typed);
  return new InputError(
    text(`unknown move ${move}`, `coup inconnu : ${move}`, `unbekannter Zug ${move}`),
  );
}
