import { IllegalMoveError } from '../../core/errors.ts';
import { type Text, text } from '../../core/text.ts';
import type { CardRule } from './tricks.ts';

const REASONS: Readonly<Record<CardRule | 'pushed-already', Text>> = {
  'not-in-hand': text(
    'that card is not in your hand',
    "cette carte n'est pas dans votre main",
    'diese Karte ist nicht in deiner Hand',
  ),
  'follow-trump': text(
    'trump was led, so you must play a trump',
    "on a joué atout : vous devez fournir de l'atout",
    'Trumpf ist ausgespielt, du musst Trumpf angeben',
  ),
  'follow-suit': text(
    'you must follow the suit that was led',
    'vous devez fournir la couleur demandée',
    'du musst die ausgespielte Farbe angeben',
  ),
  'under-trump': text(
    'you may not under-trump unless you hold nothing but trumps',
    "on ne peut sous-couper qu'en n'ayant plus que des atouts",
    'untertrumpfen darf nur, wer nichts als Trümpfe hat',
  ),
  'pushed-already': text(
    'after a push, the partner must choose',
    'votre partenaire a chibré : vous devez choisir',
    'nach dem Schieben muss der Partner wählen',
  ),
};

export function refusal(rule: keyof typeof REASONS): IllegalMoveError {
  return new IllegalMoveError(rule, REASONS[rule]);
}
