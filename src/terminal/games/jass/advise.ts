import { InputError } from '../../../core/errors.ts';
import type { Values } from '../../../core/options.ts';
import { randomFrom } from '../../../core/random.ts';
import { text } from '../../../core/text.ts';
import { findMelds, meldPoints } from '../../../games/jass/melds.ts';
import { fields } from '../../../games/jass/options.ts';
import { jass, legalMoves } from '../../../games/jass/rules.ts';
import { viewOf } from '../../../games/jass/situation.ts';
import type { JassMove } from '../../../games/jass/state.ts';
import { meldName } from '../../../games/jass/words.ts';
import { type Context, givenAmong } from '../../cli/command.ts';
import { print, printJson } from '../../output.ts';
import { botAt } from '../../sitting.ts';
import type { ADVISE_FIELDS } from './commands.ts';
import { moveName } from './names.ts';

const words = {
  noHand: text(
    'give your cards with --hand',
    'indiquez vos cartes avec --hand',
    'die Karten mit --hand angeben',
  ),
  legal: text('Legal:', 'Permis :', 'Erlaubt:'),
  melds: text('Melds:', 'Annonces :', 'Weis:'),
  none: text('none', 'aucune', 'keiner'),
  best: text('Advice:', 'Conseil :', 'Empfehlung:'),
};

export async function run(options: Values<typeof ADVISE_FIELDS>, context: Context): Promise<void> {
  const { hand } = options;
  const { language } = context;
  if (!hand) throw new InputError(words.noHand);
  const view = viewOf({ ...options, hand }, givenAmong(fields, context));
  const moves = legalMoves(view);
  const bot = await botAt(jass.name, options.level);
  const best = (await bot(view, { moves, random: randomFrom(options.seed) })) as JassMove;
  const melds = view.options.melds ? findMelds(hand, view.options.meldScale) : [];
  if (options.json) {
    printJson({ best, legal: moves, meldPoints: meldPoints(melds), melds });
    return;
  }
  const shown = melds.map((meld) => `${meldName(meld)[language]} (${meld.points})`);
  print(
    `${words.legal[language]} ${moves.map((move) => moveName(move)[language]).join(', ')}`,
    `${words.melds[language]} ${shown.join(', ') || words.none[language]}`,
    `${words.best[language]} ${moveName(best)[language]}`,
  );
}
