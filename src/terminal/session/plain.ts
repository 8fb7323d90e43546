// Plays a match line by line, for `--plain`, pipes and screen readers.

import { InputError, valueOrError } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, whyNot } from '../../core/match.ts';
import { capitalised, fold, standsFor, type Text } from '../../core/text.ts';
import { askCoach } from '../coach/hints.ts';
import type { Extra } from '../games/terminal-game.ts';
import { ask } from '../io/input.ts';
import { print, warn } from '../io/output.ts';
import { Leave } from '../io/stopping.ts';
import { words } from '../words.ts';
import { narration, ownSeat, playOn, type Session, sceneOf } from './session.ts';

/** A hint that ranks more moves than this shows only the best few. */
const LONGEST_HINT = 20;
const SHORTENED_HINT = 8;

/** `quiet` prints no moves, for `--json`. */
export async function playPlain(session: Session, quiet = false): Promise<Match> {
  try {
    return await playLines(session, session.saver.start, quiet);
  } finally {
    for (const remark of session.saver.close()) warn(remark[session.language]);
  }
}

function playLines(session: Session, from: Match, quiet: boolean): Promise<Match> {
  const { loaded, bots, language } = session;
  const { dialogue } = loaded;
  const scene = sceneOf(from, ownSeat(from), language);
  if (from.moves.length > 0) print(...(dialogue.recap?.(scene) ?? []));
  return playOn(session, from, {
    tell: (remarks) => remarks.forEach(warn),
    ask: (match, seat) => askMove(session, match, seat),
    show(match, before, after) {
      if (quiet) return;
      print(...(dialogue.report?.(before, after) ?? narration(loaded, before, after)));
      if (match.game.turn(match.state) !== 'chance' || bots.every(Boolean)) return;
      const labels = loaded.extras?.(match, language).map(({ label }) => label[language]) ?? [];
      if (labels.length > 0) print(words.mayType(labels.join(', '))[language]);
    },
  });
}

async function openExtra(extra: Extra, session: Session): Promise<void> {
  const opened = await extra.open();
  if ('overlay' in opened) return print(...opened.overlay);
  await playLines({ ...session, practice: true }, opened.practice, false);
  print(words.backToGame[session.language]);
}

async function askMove(session: Session, match: Match, seat: Seat): Promise<unknown> {
  const { loaded, language } = session;
  const { dialogue, coach } = loaded;
  const scene = sceneOf(match, seat, language);
  const situation = dialogue.situation?.(scene, match.game.moves(match.state)) ?? [];
  const aids = coach?.aids(match, scene) ?? [];
  const extras = [...aids, ...(loaded.extras?.(match, language) ?? [])];
  print(...situation);
  for (;;) {
    const answer = await ask(dialogue.prompt(scene));
    const means = (word: Text): boolean => standsFor(answer, word);
    if (fold(answer) === 'q' || means(words.quit)) throw new Leave();
    const extra = extras.find(({ label }) => means(label));
    if (answer === '?' || means(words.rules)) {
      print(...loaded.rules(match.options).map((rule) => rule[language]));
    } else if (means(words.help)) {
      const labels = [words.rules, ...(coach ? [words.hint] : []), ...extras.map((it) => it.label)];
      print(
        words.mayAlsoType([...labels, words.quit].map((it) => it[language]).join(', '))[language],
      );
    } else if (extra) {
      await openExtra(extra, session);
      print(...situation);
    } else if (coach && means(words.hint)) {
      const ranking = await askCoach(match, scene.view);
      if (ranking.length === 0) print(words.noHint[language]);
      const best = ranking.length > LONGEST_HINT ? ranking.slice(0, SHORTENED_HINT) : ranking;
      print(...best.map((advice) => coach.line(advice)[language]));
      print(...aids.map(({ label }) => words.mayAlsoType(label[language])[language]));
    } else {
      const move = valueOrError(() => dialogue.read(answer, scene));
      if (move === undefined) continue;
      const refusal = move instanceof InputError ? move.text : whyNot(match, move);
      if (!refusal) return move;
      print(capitalised(refusal, '.')[language]);
    }
  }
}
