import { expect, test } from 'vitest';
import { nameInPack } from '../../cards/pack.ts';
import { verbatim } from '../../core/text.ts';
import { narration } from './words.ts';

test.each([
  ['S1', 'french', "l'as de pique"],
  ['S12', 'french', 'la dame de pique'],
  ['S8', 'french', 'le huit de pique'],
  ['H10', 'swiss', 'la bannière de roses'],
  ['H11', 'swiss', "l'Under de roses"],
])('in French, %s of the %s pack is played as %s', (card, pack, name) => {
  expect(narration.plays(verbatim('Anna'), nameInPack(card, pack)).fr).toBe(`Anna joue ${name}.`);
});
