import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../core/text.ts';
import { description as coiffeur } from '../../../games/jass/coiffeur/description.ts';
import { description as differenzler } from '../../../games/jass/differenzler/description.ts';
import { description as schieber } from '../../../games/jass/schieber/description.ts';
import { wrap } from '../../screen/canvas.ts';

test.each([
  [{ rules: 'undenufe-x4', meldScale: 'old', sharedMelds: true, rounds: 3, target: 900 }, schieber],
  [{ rows: 10 }, coiffeur],
  [{ exactBonus: true }, differenzler],
])('the longest rules, for %j, fit on a screen of 80 by 24', (options, { rules, game }) => {
  for (const language of LANGUAGES) {
    const lines = rules(game.options(options), 'swiss').flatMap((it) => wrap(it[language], 78));
    expect(lines.length, language).toBeLessThanOrEqual(22);
  }
});
