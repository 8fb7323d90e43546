import { percentage } from '../../../core/figures.ts';
import { compose, counted, type Text, text } from '../../../core/text.ts';

/** The callers round the numbers. */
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
    'Zahlen: der erwartete Vorsprung deines Teams in Punkten',
  ),
  winChance: text(
    'Figures: your chance to win the game',
    'Chiffres : vos chances de gagner la partie',
    'Zahlen: deine Chance, die Partie zu gewinnen',
  ),
  written: text(
    'Figures: points for your team (+) or for the opponents (−)',
    'Chiffres : points pour votre équipe (+) ou pour les adversaires (−)',
    'Zahlen: Punkte für dein Team (+) oder für die Gegner (−)',
  ),
  gain: text(
    'Figures: how many more points the row brings now than later',
    'Chiffres : ce que la ligne rapporte de plus maintenant que plus tard',
    'Zahlen: so viel mehr bringt die Zeile jetzt als später',
  ),
  difference: text(
    'Figures: the expected difference; less is better',
    'Chiffres : la différence attendue ; la plus petite est la meilleure',
    'Zahlen: erwartete Differenz; weniger ist besser',
  ),
};

export const reviewWords = {
  tally(mistakes: number, decisions: number): Text {
    const some = counted(
      mistakes,
      text('clear mistake', 'erreur nette', 'klarer Fehler'),
      text('clear mistakes', 'erreurs nettes', 'klare Fehler'),
    );
    const none = text('No clear mistake', 'Aucune erreur nette', 'Kein klarer Fehler');
    const { en, fr, de } = mistakes > 0 ? some : none;
    const all = counted(
      decisions,
      text('decision', 'décision', 'Entscheidung'),
      text('decisions', 'décisions', 'Entscheidungen'),
    );
    return text(`${en} in ${all.en}.`, `${fr} sur ${all.fr}.`, `${de} in ${all.de}.`);
  },
  onlyCostliest: (shown: number): Text =>
    text(
      `Here are the ${shown} costliest.`,
      `Voici les ${shown} plus coûteuses.`,
      `Hier sind die ${shown} teuersten.`,
    ),
  mistake(played: Text, mistake: Text, best: Text, reason: Text | undefined): Text {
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

/** An estimated chance in per cent. Sampling proves nothing, so it is never 0 or 100. */
export function percent(chance: number): number {
  return Math.min(99, Math.max(1, Math.round(100 * chance)));
}

const NEARLY_ALWAYS = text('over 95 %', 'plus de 95 %', 'über 95 %');
const NEARLY_NEVER = text('under 5 %', 'moins de 5 %', 'unter 5 %');

/**
 * How often something happened in the playouts. Their players never make an odd move, as people do,
 * so the extremes are given only roughly, unless they are `certain` by the rules.
 */
export function chanceText(share: number, certain = false): Text {
  if (certain || Math.abs(share - 0.5) <= 0.45) return percentage(share, { digits: 0 });
  return share > 0.5 ? NEARLY_ALWAYS : NEARLY_NEVER;
}
