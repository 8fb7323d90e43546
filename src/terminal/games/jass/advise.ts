import { InputError, itemAt } from '../../../core/errors.ts';
import type { Values } from '../../../core/options.ts';
import { randomFrom } from '../../../core/random.ts';
import { text } from '../../../core/text.ts';
import { reword } from '../../../games/jass/coach/coaching.ts';
import { createCoach } from '../../../games/jass/schieber/coach.ts';
import { findMelds, meldPoints } from '../../../games/jass/schieber/melds.ts';
import { fields } from '../../../games/jass/schieber/options.ts';
import { jass, legalMoves } from '../../../games/jass/schieber/rules.ts';
import { viewOf } from '../../../games/jass/schieber/situation.ts';
import type { JassMove } from '../../../games/jass/schieber/state.ts';
import { meldName, moveName } from '../../../games/jass/schieber/words.ts';
import { engines } from '../../../node/engines.ts';
import { type Context, givenAmong } from '../../cli/command.ts';
import { print, printJson } from '../../io/output.ts';
import type { ADVISE_FIELDS } from './commands.ts';

const words = {
  noHand: text(
    'give your cards with --hand',
    'indiquez vos cartes avec --hand',
    'gib deine Karten mit --hand an',
  ),
  legal: text('Legal:', 'Permis :', 'Erlaubt:'),
  melds: text('Melds:', 'Annonces :', 'Weis:'),
  none: text('none', 'aucune', 'keiner'),
  best: text('Advice:', 'Conseil :', 'Empfehlung:'),
};

export async function run(options: Values<typeof ADVISE_FIELDS>, context: Context): Promise<void> {
  const { hand, pack } = options;
  const { language } = context;
  if (!hand) throw new InputError(words.noHand);
  const rules = jass.options(givenAmong(fields, context));
  const view = viewOf({ ...options, hand }, rules);
  const prompt = { moves: legalMoves(view), random: randomFrom(options.seed) };
  const advice = await createCoach().advise(view, prompt);
  const bot = options.level === undefined ? undefined : await engines.bot('jass', options.level);
  const best = ((await bot?.(view, prompt)) as JassMove | undefined) ?? itemAt(advice, 0).move;
  const melds = rules.melds ? findMelds(hand, rules.meldScale) : [];
  if (options.json) {
    const ranking = advice.map(({ move, value, margin, points, winChance, reason }) => {
      const why = reason && reword(reason, pack)[language];
      return { move, value, margin, points, winChance, reason: why };
    });
    printJson({ best, legal: prompt.moves, meldPoints: meldPoints(melds), melds, ranking });
    return;
  }
  const nameOf = (move: JassMove): string => moveName(move, pack)[language];
  const shown = melds.map((meld) => `${meldName(meld, pack)[language]} (${meld.points})`);
  const width = Math.max(...prompt.moves.map((move) => nameOf(move).length));
  print(
    `${words.legal[language]} ${prompt.moves.map(nameOf).join(', ')}`,
    `${words.melds[language]} ${shown.join(', ') || words.none[language]}`,
    `${words.best[language]} ${nameOf(best)}`,
    '',
    ...advice.map(({ move, verdict, reason }) => {
      const why = reason ? ` (${reword(reason, pack)[language]})` : '';
      return `  ${nameOf(move).padEnd(width)}  ${verdict[language]}${why}`;
    }),
  );
}
