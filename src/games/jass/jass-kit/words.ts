import { quote, type Text, text } from '../../../core/text.ts';

export const words = {
  notJson: text(
    'the JSON is invalid or cut short',
    'le JSON est invalide ou tronqué',
    'das JSON ist ungültig oder abgeschnitten',
  ),
  notARound: text(
    "not a round in jass-kit's format",
    "ce n'est pas une donne au format de jass-kit",
    'keine Runde im Format von jass-kit',
  ),
  missing: (path: string): Text =>
    text(`${quote(path)} is missing`, `il manque ${quote(path)}`, `${quote(path)} fehlt`),
  badValue: (path: string, value: unknown): Text =>
    text(
      `${quote(path)} cannot be ${quote(value)}`,
      `${quote(path)} ne peut pas valoir ${quote(value)}`,
      `${quote(path)} kann nicht ${quote(value)} sein`,
    ),
  mismatch: (key: string, found: number, right: number): Text =>
    text(
      `${quote(key)} is ${found}, but the cards give ${right}`,
      `${quote(key)} vaut ${found}, mais ${right} d'après les cartes`,
      `${quote(key)} ist ${found}, nach den Karten aber ${right}`,
    ),
  inTrick: (number: number, cause: Text): Text =>
    text(
      `trick ${number}: ${cause.en}`,
      `pli ${number} : ${cause.fr}`,
      `Stich ${number}: ${cause.de}`,
    ),
  illegal: (card: string, rule: Text): Text =>
    text(
      `${card} is illegal (${rule.en})`,
      `${card} est interdit (${rule.fr})`,
      `${card} ist verboten (${rule.de})`,
    ),
  shortTrick: text(
    'it has fewer than four cards, yet another trick follows',
    'il a moins de quatre cartes, et pourtant un autre le suit',
    'er hat weniger als vier Karten, und doch folgt ein weiterer',
  ),
  unfinished: (cards: number): Text =>
    text(
      `the round ends after ${cards} of its 36 cards`,
      `la donne s'arrête après ${cards} de ses 36 cartes`,
      `die Runde endet nach ${cards} von 36 Karten`,
    ),
  handSize: (found: number, right: number): Text =>
    text(
      `the player must hold ${right} cards, not ${found}`,
      `le joueur doit avoir ${right} cartes, et non ${found}`,
      `der Spieler muss ${right} Karten haben, nicht ${found}`,
    ),
  over: text('the round is over', 'la donne est terminée', 'die Runde ist zu Ende'),
};
