import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../core/errors.ts';
import type { Player, Seat } from '../../core/game.ts';
import { type Match, playMatch } from '../../core/match.ts';
import { fold } from '../../core/text.ts';
import type { Extra } from '../games/front.ts';
import { adviceLine, askCoach } from '../hints.ts';
import { Leave } from '../leave.ts';
import { print, warn } from '../output.ts';
import { narration, ownSeat, type Sitting, sceneOf } from '../sitting.ts';
import { sentence, words } from '../words.ts';
import { ask } from './lines.ts';

/** Bots alone make thousands of moves a second; their game is saved this often instead. */
const UNATTENDED_SAVE_MILLISECONDS = 200;

const QUIT_WORDS = ['q', 'quit', ...Object.values(words.quit)];
const HINT_WORDS = Object.values(words.hint).map(fold);

/** Plays a match line by line. `quiet` prints nothing, for `--json`. */
export async function playPlain(sitting: Sitting, quiet = false): Promise<Match> {
  const { front, saver, bots, language } = sitting;
  const { dialogue } = front;
  const { game } = sitting.match;
  const viewer = ownSeat(sitting.match);
  let { match } = sitting;
  let savedAt = 0;

  async function save(): Promise<void> {
    const soon = Date.now() - savedAt < UNATTENDED_SAVE_MILLISECONDS;
    if (soon && bots.every(Boolean) && game.turn(match.state) !== undefined) return;
    const failure = sitting.practice ? undefined : saver.save(match);
    if (failure) warn(failure[language]);
    savedAt = Date.now();
    // A closed pipe is only noticed between two turns of the event loop.
    await nextTurn();
  }

  if (match.moves.length > 0) print(...(dialogue.recap?.(sceneOf(match, viewer, language)) ?? []));
  if (game.turn(match.state) !== 'chance') await save();
  const person = (seat: Seat): Player<unknown, unknown> => {
    return () => askMove({ ...sitting, match }, seat);
  };
  return playMatch(
    match,
    bots.map((bot, seat) => bot ?? person(seat)),
    {
      ...sitting.settings,
      async onMove(after, _move, state) {
        match = after;
        await save();
        if (quiet) return;
        const [before, scene] = [game.view(state, viewer), sceneOf(match, viewer, language)];
        front.moved?.(before, scene);
        print(...(dialogue.report?.(before, scene) ?? narration(front, before, scene)));
        const resting = game.turn(match.state) === 'chance' && !bots.every(Boolean);
        const extras = resting ? (front.extras?.(match, language) ?? []) : [];
        const labels = extras.map(({ label }) => label[language]);
        if (labels.length > 0) print(words.mayType(labels.join(', '))[language]);
      },
    },
  );
}

async function openExtra(extra: Extra, sitting: Sitting): Promise<void> {
  const opened = await extra.open();
  if ('sheet' in opened) {
    print(...opened.sheet);
    return;
  }
  await playPlain({ ...sitting, match: opened.practice, practice: true });
  print(words.backToGame[sitting.language]);
}

async function askMove(sitting: Sitting, seat: Seat): Promise<unknown> {
  const { match, front, language } = sitting;
  const { game, state } = match;
  const { dialogue } = front;
  const scene = sceneOf(match, seat, language);
  const situation = dialogue.situation?.(scene, game.moves(state)) ?? [];
  const extras = front.extras?.(match, language) ?? [];
  print(...situation);
  for (;;) {
    const answer = await ask(dialogue.prompt(scene));
    const word = fold(answer);
    if (QUIT_WORDS.includes(word)) throw new Leave();
    const extra = extras.find(({ label }) => Object.values(label).map(fold).includes(word));
    if (word === '?') print(...front.rules(scene.view).map((rule) => rule[language]));
    else if (extra) {
      await openExtra(extra, sitting);
      print(...situation);
    } else if (front.coach && HINT_WORDS.includes(word)) {
      const ranking = await askCoach(front, match, seat);
      if (ranking.length === 0) print(words.noHint[language]);
      print(...ranking.map((advice) => adviceLine(front, advice, language)));
    } else {
      try {
        const move = dialogue.read(answer, scene);
        if (move === undefined) continue;
        game.play(state, move);
        return move;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        print(sentence(error.text[language]));
      }
    }
  }
}
