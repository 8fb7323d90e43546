import { type ReviewedMove, type ReviewSettings, review } from '../../core/coach.ts';
import { InputError, itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { type Language, type Text, text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { catalog, gameNamed } from '../../games/catalog.ts';
import { openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import type { Front } from '../games/front.ts';
import { adviceLine } from '../hints.ts';
import { Leave } from '../leave.ts';
import { print, printJson } from '../output.ts';
import { plotStandings } from '../plot.ts';
import { withProgress } from '../progress.ts';
import { factLines } from '../report.ts';
import { frontOf } from '../sitting.ts';

type Reviewed = ReviewedMove<unknown>;

const words = {
  noCoach: (game: Text): Text =>
    text(
      `${game.en} has no decisions to review`,
      `${game.fr} ne comporte aucune décision à analyser`,
      `${game.de} hat keine Entscheidungen, die sich prüfen liessen`,
    ),
  flawless: text('No mistake found.', 'Aucune erreur trouvée.', 'Kein Fehler gefunden.'),
  mistake: (number: number, name: Text, fault: Text): Text =>
    text(
      `Move ${number}, ${name.en}: ${fault.en}`,
      `Coup ${number}, ${name.fr} : ${fault.fr}`,
      `Zug ${number}, ${name.de}: ${fault.de}`,
    ),
  played: text('played ', 'joué   ', 'gespielt '),
  better: text('better ', 'mieux  ', 'besser   '),
};

export async function run(
  {
    seed,
    json,
    plain,
  }: { readonly seed: number | undefined; readonly json: boolean; readonly plain: boolean },
  { args, language }: Context,
): Promise<void> {
  const { match } = await openGame(itemAt(args, 0));
  const front = await frontOf(match.game.name);
  const coach = await front.coach?.(match);
  if (!coach) throw new InputError(words.noCoach(catalog[gameNamed(match.game.name)].title));

  // Where hands are private, a better card for a bot would give its hand away.
  const isPerson = (seat: Seat): boolean => match.players[seat]?.kind === 'human';
  const everyone = !front.screen.secret || ![...match.players.keys()].some(isPerson);
  const only = (_index: number, seat: Seat): boolean => everyone || isPerson(seat);
  const watched = <Result>(work: (settings: ReviewSettings) => Promise<Result>): Promise<Result> =>
    withProgress(({ signal, show }) =>
      work({ seed, signal, onProgress: show }).catch((error: unknown) => {
        throw signal.aborted ? new Leave() : error;
      }),
    );
  const { reviewLines } = front;
  if (reviewLines && !json) {
    print(...(await watched((settings) => reviewLines(match, language, settings))));
    return;
  }
  const reviewed = await watched((settings) => review(match, coach, { ...settings, only }));

  const summary = await front.sumUp?.(match, reviewed);
  if (json) {
    const moves = reviewed.map((move) => toJson(match, move, language));
    printJson({
      game: match.game.name,
      mistakes: moves.filter(({ mistake }) => mistake).length,
      ...summary?.json,
      moves,
    });
    return;
  }
  const mistakes = reviewed.flatMap((move) => describe(match, front, move, language));
  print(...(mistakes.length > 0 ? mistakes : [words.flawless[language]]));
  if (summary) print('', ...factLines(summary.facts, language));
  if (!plain && reviewed.length > 0) print('', ...plotStandings(match, reviewed, language));
}

function describe(match: Match, front: Front, move: Reviewed, language: Language): string[] {
  if (!move.mistake) return [];
  return [
    words.mistake(move.index + 1, playerName(match.players, move.seat), move.mistake)[language],
    `  ${words.played[language]} ${adviceLine(front, move.played, language)}`,
    `  ${words.better[language]} ${adviceLine(front, move.best, language)}`,
  ];
}

function toJson(
  { game }: Match,
  { index, seat, played, best, mistake }: Reviewed,
  language: Language,
) {
  const advice = ({ move, value, exact, verdict }: Reviewed['best']): object => ({
    move: game.formatMove(move),
    value,
    exact,
    verdict: verdict[language],
  });
  return {
    number: index + 1,
    seat: seat + 1,
    played: advice(played),
    best: advice(best),
    mistake: mistake?.[language],
  };
}
