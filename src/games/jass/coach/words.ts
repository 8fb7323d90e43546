import { compose, counted, type Text, text } from '../../../core/text.ts';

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
    "Figures: your team's expected lead in points",
    'Chiffres : votre avance attendue, en points',
    'Zahlen: euer erwarteter Vorsprung in Punkten',
  ),
  winChance: text(
    'Figures: your chance to win the game',
    'Chiffres : vos chances de gagner la partie',
    'Zahlen: eure Chance, die Partie zu gewinnen',
  ),
  written: text(
    'Figures: points written by you (+) or by them (−)',
    'Chiffres : points pour vous (+) ou pour eux (−)',
    'Zahlen: Punkte für euch (+) oder die anderen (−)',
  ),
  gain: text(
    'Figures: points gained over playing the row later',
    'Chiffres : points gagnés à jouer la ligne maintenant',
    'Zahlen: Punkte mehr, als die Zeile später bringt',
  ),
  difference: text(
    'Figures: the expected difference; less is better',
    'Chiffres : la différence attendue, à réduire',
    'Zahlen: erwartete Differenz; weniger ist besser',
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
