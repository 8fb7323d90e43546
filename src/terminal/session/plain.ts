import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../core/errors.ts';
import type { Player, Seat } from '../../core/game.ts';
import { type Match, playMatch } from '../../core/match.ts';
import { fold } from '../../core/text.ts';
import { askCoach } from '../coach/hints.ts';
import type { Extra } from '../games/terminal-game.ts';
import { ask } from '../io/input.ts';
import { print, warn } from '../io/output.ts';
import { Leave } from '../io/stopping.ts';
import { sentence, words } from '../words.ts';
import { narration, ownSeat, type Session, sceneOf } from './session.ts';

/** Bots alone make thousands of moves a second; their game is saved this often instead. */
const UNATTENDED_SAVE_MILLISECONDS = 200;

/** A hint that ranks more moves than this shows only the best few. */
const LONGEST_HINT = 20;
const SHORTENED_HINT = 8;

const QUIT_WORDS = ['q', 'quit', ...Object.values(words.quit)];
const HINT_WORDS = Object.values(words.hint).map(fold);

/** Plays a match line by line. `quiet` prints nothing, for `--json`. */
export async function playPlain(session: Session, quiet = false): Promise<Match> {
  try {
    return await playLines(session, quiet);
  } finally {
    for (const remark of session.saver.close()) warn(remark[session.language]);
  }
}

async function playLines(session: Session, quiet = false): Promise<Match> {
  const { loaded, saver, bots, language } = session;
  const { dialogue } = loaded;
  const { game } = session.match;
  const viewer = ownSeat(session.match);
  let { match } = session;
  let savedAt = 0;

  async function save(): Promise<void> {
    const soon = Date.now() - savedAt < UNATTENDED_SAVE_MILLISECONDS;
    if (soon && bots.every(Boolean) && game.turn(match.state) !== undefined) return;
    if (!session.practice) saver.save(match);
    for (const remark of saver.takeRemarks()) warn(remark[language]);
    savedAt = Date.now();
    // A closed pipe is only noticed between two turns of the event loop.
    await nextTurn();
  }

  if (match.moves.length > 0) print(...(dialogue.recap?.(sceneOf(match, viewer, language)) ?? []));
  if (game.turn(match.state) !== 'chance') await save();
  const person = (seat: Seat): Player<unknown, unknown> => {
    return () => askMove({ ...session, match }, seat);
  };
  return playMatch(
    match,
    bots.map((bot, seat) => bot ?? person(seat)),
    {
      ...session.settings,
      async onMove(after, _move, state) {
        match = after;
        await save();
        if (quiet) return;
        const [before, scene] = [game.view(state, viewer), sceneOf(match, viewer, language)];
        print(...(dialogue.report?.(before, scene) ?? narration(loaded, before, scene)));
        const resting = game.turn(match.state) === 'chance' && !bots.every(Boolean);
        const extras = resting ? (loaded.extras?.(match, language) ?? []) : [];
        const labels = extras.map(({ label }) => label[language]);
        if (labels.length > 0) print(words.mayType(labels.join(', '))[language]);
      },
    },
  );
}

async function openExtra(extra: Extra, session: Session): Promise<void> {
  const opened = await extra.open();
  if ('overlay' in opened) {
    print(...opened.overlay);
    return;
  }
  await playLines({ ...session, match: opened.practice, practice: true });
  print(words.backToGame[session.language]);
}

async function askMove(session: Session, seat: Seat): Promise<unknown> {
  const { match, loaded, language } = session;
  const { game, state } = match;
  const { dialogue, coach } = loaded;
  const scene = sceneOf(match, seat, language);
  const situation = dialogue.situation?.(scene, game.moves(state)) ?? [];
  const aids = coach?.aids(match, scene) ?? [];
  const extras = [...aids, ...(loaded.extras?.(match, language) ?? [])];
  print(...situation);
  for (;;) {
    const answer = await ask(dialogue.prompt(scene));
    const word = fold(answer);
    if (QUIT_WORDS.includes(word)) throw new Leave();
    const extra = extras.find(({ label }) => Object.values(label).map(fold).includes(word));
    if (word === '?') print(...loaded.rules(match.options).map((rule) => rule[language]));
    else if (extra) {
      await openExtra(extra, session);
      print(...situation);
    } else if (coach && HINT_WORDS.includes(word)) {
      const ranking = await askCoach(match, scene.view);
      if (ranking.length === 0) print(words.noHint[language]);
      const best = ranking.length > LONGEST_HINT ? ranking.slice(0, SHORTENED_HINT) : ranking;
      print(...best.map((advice) => coach.line(advice)[language]));
      print(...aids.map(({ label }) => words.mayAlsoType(label[language])[language]));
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
