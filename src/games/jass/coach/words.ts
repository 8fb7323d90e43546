import { compose, counted, type Text, text } from '../../../core/text.ts';
import type { Maxim } from '../bots/carding.ts';
import type { ConventionName } from '../bots/conventions.ts';

export const cardReasons: Readonly<Partial<Record<Maxim | ConventionName, Text>>> = {
  'only-card': text('the only legal card', 'la seule carte permise', 'die einzige erlaubte Karte'),
  'draw-trumps': text('draws trumps', 'tire les atouts', 'zieht Trumpf'),
  'cash-master': text('cashes a master', 'encaisse une carte maîtresse', 'spielt einen Bock'),
  'return-suit': text(
    "plays back your partner's suit",
    'rejoue la couleur de votre partenaire',
    'bringt die Farbe deines Partners',
  ),
  'lead-low': text('leads low and risks little', 'entame petit, sans risque', 'zieht klein an'),
  'give-points': text(
    "adds points to your partner's trick",
    'charge le pli de votre partenaire',
    'schmiert deinem Partner',
  ),
  'take-trick': text('should take the trick', 'devrait faire le pli', 'sollte den Stich machen'),
  'trump-trick': text(
    'trumps a trick that is worth it',
    'coupe un pli qui en vaut la peine',
    'sticht ab, wo es sich lohnt',
  ),
  'play-low': text('gives up little', 'cède peu de chose', 'gibt wenig her'),
  'cash-the-rest': text(
    'all the other tricks are yours',
    'tous les plis restants sont à vous',
    'der Rest gehört dir',
  ),
  'trump-after-push': text(
    'after a push, lead a trump',
    'après avoir chibré, on entame atout',
    'wer schiebt, spielt Trumpf aus',
  ),
  'discard-weak': text(
    'discards a suit that you do not want led',
    'défausse une couleur dont vous ne voulez pas',
    'verwirft eine Farbe, die du nicht willst',
  ),
};

export const callReasons = {
  weakHand: text(
    'too weak a hand to choose',
    'une main trop faible pour choisir',
    'zu schwache Karten zum Ansagen',
  ),
  sureTricks: (count: number): Text =>
    text(`${count} masters`, `${count} cartes maîtresses`, `${count} Böcke`),
  jackAndNine: (count: number): Text =>
    text(
      `${count} trumps with the jack and nine`,
      `${count} atouts avec le bour et le nell`,
      `${count} Trümpfe mit Puur und Näll`,
    ),
  jack: (count: number): Text =>
    text(
      `${count} trumps with the jack`,
      `${count} atouts avec le bour`,
      `${count} Trümpfe mit dem Puur`,
    ),
  length: (count: number): Text => text(`${count} trumps`, `${count} atouts`, `${count} Trümpfe`),
};

/** Each takes whole numbers. */
export const words = {
  points: (own: number, theirs: number): Text =>
    text(
      `about ${own} points against ${theirs}`,
      `environ ${own} points contre ${theirs}`,
      `etwa ${own} zu ${theirs} Punkte`,
    ),
  winChance: (percent: number): Text =>
    text(
      `about ${percent} % to win the game`,
      `environ ${percent} % de chances de gagner la partie`,
      `etwa ${percent} % Siegchance`,
    ),
  lostPoints: (points: number): Text =>
    text(
      `gives away about ${points} points`,
      `cède environ ${points} points`,
      `verschenkt etwa ${points} Punkte`,
    ),
  lostChance: (played: number, best: number): Text =>
    text(
      `lowers the chance to win from ${best} % to ${played} %`,
      `fait passer les chances de gagner de ${best} % à ${played} %`,
      `senkt die Siegchance von ${best} % auf ${played} %`,
    ),
};

/** What the figures on the cards and calls are. */
export const legends = {
  lead: text(
    'Figures: the lead in points that your team can expect in this round',
    "Chiffres : l'avance en points attendue pour votre équipe dans cette donne",
    'Zahlen: erwarteter Punktevorsprung deines Teams in dieser Runde',
  ),
  winChance: text(
    'Figures: your chance to win the game',
    'Chiffres : vos chances de gagner la partie',
    'Zahlen: deine Chance, die Partie zu gewinnen',
  ),
  written: text(
    'Figures: the points that your team (+) or the others (−) should write',
    'Chiffres : les points attendus pour votre équipe (+) ou les autres (−)',
    'Zahlen: erwartete Punkte für dein Team (+) oder die anderen (−)',
  ),
  gain: text(
    'Figures: the points gained on the sheet, over playing the row later',
    'Chiffres : les points gagnés par rapport à la même ligne jouée plus tard',
    'Zahlen: gewonnene Punkte gegenüber derselben Zeile später',
  ),
  difference: text(
    'Figures: the difference to expect; the lowest is best',
    'Chiffres : la différence attendue ; la plus petite est la meilleure',
    'Zahlen: erwartete Differenz; die kleinste ist die beste',
  ),
};

export const lookBack = {
  tally(mistakes: number, decisions: number): Text {
    if (mistakes === 0) {
      return text(
        `No clear mistake in ${decisions} decisions.`,
        `Aucune erreur nette en ${decisions} décisions.`,
        `Kein klarer Fehler in ${decisions} Entscheidungen.`,
      );
    }
    const { en, fr, de } = counted(
      mistakes,
      text('clear mistake', 'erreur nette', 'klarer Fehler'),
      text('clear mistakes', 'erreurs nettes', 'klare Fehler'),
    );
    return text(
      `${en} in ${decisions} decisions.`,
      `${fr} en ${decisions} décisions.`,
      `${de} in ${decisions} Entscheidungen.`,
    );
  },
  lesson(played: Text, mistake: Text, best: Text, reason: Text | undefined): Text {
    const why = compose((language) => (reason ? ` (${reason[language]})` : ''));
    return text(
      `“${played.en}” ${mistake.en}. Better: ${best.en}${why.en}.`,
      `« ${played.fr} » ${mistake.fr}. Mieux : ${best.fr}${why.fr}.`,
      `«${played.de}» ${mistake.de}. Besser: ${best.de}${why.de}.`,
    );
  },
};

/** `+37` or `−4`. */
export function signed(value: number): string {
  const lead = Math.round(value);
  return lead > 0 ? `+${lead}` : `${lead}`.replace('-', '−');
}

export function percent(chance: number): number {
  return Math.round(100 * chance);
}
