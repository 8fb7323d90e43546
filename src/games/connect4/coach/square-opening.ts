// The lesson on the opening of the 8x8 board. Its replies are those that John Tromp published in
// 2015. Others may win too, but these are the ones that the book proves.

import { type Text, text } from '../../../core/text.ts';

/** A step in which the person plays red. Columns count from 1. */
export interface OpeningStep {
  readonly moves: string;
  readonly task: Text;
  /** The one column that is accepted. Without it, the step is only read. */
  readonly reply?: number;
  readonly conclusion?: Text;
}

const STEPS: readonly OpeningStep[] = [
  {
    moves: '4',
    reply: 4,
    task: text(
      'This board has eight rows, an even number, so there is always room on top of a disc in an odd row. Blue has started in column 4. Answer in the same column.',
      "Cette grille a huit rangées, un nombre pair : il y a toujours une case au-dessus d'une rangée impaire. Bleu a joué en colonne 4. Répondez dans la même colonne.",
      'Dieses Brett hat acht Zeilen, eine gerade Zahl: Über einer ungeraden Zeile ist immer Platz. Blau hat in Spalte 4 begonnen. Antworte in derselben Spalte.',
    ),
    conclusion: text(
      'Blue has row 1, and you have row 2. You can answer every move in this way, and Blue can do nothing about it.',
      'Bleu a la rangée 1, et vous la rangée 2. Vous pouvez répondre ainsi à chaque coup, sans que Bleu y puisse rien.',
      'Blau hat Zeile 1, du hast Zeile 2. So kannst du auf jeden Zug antworten, und Blau kann nichts dagegen tun.',
    ),
  },
  {
    moves: '44444444',
    task: text(
      'Answering in the same column gives Red every even row, so a red threat there wins as the board fills. But Red must still stop the lines that Blue can finish first.',
      'Répondre dans la même colonne donne à Rouge toutes les rangées paires, où ses menaces finissent par gagner. Il doit quand même parer les alignements plus rapides de Bleu.',
      'Mit der Antwort in derselben Spalte bekommt Rot alle geraden Zeilen, wo seine Drohungen am Ende gewinnen. Schnellere Reihen von Blau muss Rot trotzdem abwehren.',
    ),
  },
  {
    moves: '1',
    reply: 4,
    task: text(
      'John Tromp showed in 2015 that Red wins on this board with perfect play. If Blue starts in column 1, the winning reply is column 4. Play it.',
      'John Tromp a montré en 2015 que Rouge gagne ici en jouant parfaitement. Si Bleu commence en colonne 1, la réponse gagnante est la colonne 4. Jouez-la.',
      'John Tromp hat 2015 gezeigt, dass Rot hier bei perfektem Spiel gewinnt. Beginnt Blau in Spalte 1, ist Spalte 4 die Antwort. Spiele sie.',
    ),
  },
  {
    moves: '2',
    reply: 3,
    task: text(
      "If Blue starts in column 2, reply in column 3: next to Blue's disc, on the side of the middle.",
      'Si Bleu commence en colonne 2, répondez en colonne 3 : à côté du pion bleu, vers le centre.',
      'Beginnt Blau in Spalte 2, antworte in Spalte 3: neben dem blauen Stein, zur Mitte hin.',
    ),
  },
  {
    moves: '3',
    reply: 4,
    task: text(
      "If Blue starts in column 3, reply in column 4: again next to Blue's disc, on the side of the middle.",
      'Si Bleu commence en colonne 3, répondez en colonne 4 : de nouveau à côté du pion bleu, vers le centre.',
      'Beginnt Blau in Spalte 3, antworte in Spalte 4: wieder neben dem blauen Stein, zur Mitte hin.',
    ),
    conclusion: text(
      'The reply to column 4 is column 4, as in the first step. So the four replies are 1→4, 2→3, 3→4 and 4→4.',
      'La réponse à la colonne 4 est la colonne 4, comme à la première étape. Les quatre réponses sont donc 1→4, 2→3, 3→4 et 4→4.',
      'Die Antwort auf Spalte 4 ist Spalte 4, wie im ersten Schritt. Die vier Antworten sind also 1→4, 2→3, 3→4 und 4→4.',
    ),
  },
  {
    moves: '8',
    reply: 5,
    task: text(
      'The right half of the board mirrors the left. Blue has started in column 8, the mirror image of column 1. Find the reply.',
      'La moitié droite de la grille est le miroir de la gauche. Bleu a joué en colonne 8, le reflet de la colonne 1. Trouvez la réponse.',
      'Die rechte Hälfte des Bretts spiegelt die linke. Blau hat in Spalte 8 begonnen, dem Spiegelbild von Spalte 1. Finde die Antwort.',
    ),
    conclusion: text(
      'On the right, the replies are 8→5, 7→6, 6→5 and 5→5. Play second on this board, and build your threats on even rows.',
      'À droite, les réponses sont 8→5, 7→6, 6→5 et 5→5. Sur cette grille, jouez en second et placez vos menaces sur les rangées paires.',
      'Rechts lauten die Antworten 8→5, 7→6, 6→5 und 5→5. Lass auf diesem Brett den Gegner beginnen und drohe auf geraden Zeilen.',
    ),
  },
];

export const SQUARE_OPENING = {
  name: 'opening-8x8',
  title: text('The opening on 8x8', "L'ouverture sur 8x8", 'Die Eröffnung auf 8x8'),
  summary: text(
    'On 8x8 the second player wins. Learn why, and how to answer each first move.',
    "Sur 8x8, c'est le second joueur qui gagne. Découvrez pourquoi, et comment répondre à chaque premier coup.",
    'Auf 8x8 gewinnt der zweite Spieler. Lerne, warum, und wie du auf jeden ersten Zug antwortest.',
  ),
  steps: STEPS,
};

/** What is said of any other column. It is not called wrong, since it may win too. */
export function otherReply(reply: number): Text {
  return text(
    `The reply to learn here is column ${reply}. Try again.`,
    `La réponse à retenir ici est la colonne ${reply}. Réessayez.`,
    `Die Antwort, die du hier lernst, ist Spalte ${reply}. Versuch es nochmals.`,
  );
}
