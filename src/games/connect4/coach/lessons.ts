// Six lessons on 7x6. Each position is won for the person, and lessons.test.ts checks with the solver
// that its text is true.

import { type Text, text } from '../../../core/text.ts';
import { type Connect4State, colourToMove } from '../rules.ts';
import { winningColumns } from '../threats.ts';

export interface Task {
  readonly moves: string;
  /** It speaks of the starting position, so it is shown only until the person has moved. */
  readonly task: Text;
  /** The number of discs that the quickest win takes. If it is given, a slower win is refused. */
  readonly winsIn?: number;
  /** The task ends after this many of the person's discs, rather than with the game. */
  readonly discs?: number;
}

interface Lesson {
  readonly name: string;
  readonly title: Text;
  readonly summary: Text;
  readonly tasks: readonly Task[];
}

export const LESSONS: readonly Lesson[] = [
  {
    name: 'double-threat',
    title: text('The double threat', 'La double menace', 'Die Doppeldrohung'),
    summary: text(
      'A threat is an empty cell that would complete a line of four. One disc cannot block two threats.',
      'Une menace est une case vide qui compléterait un alignement de quatre. Un seul pion ne peut pas parer deux menaces.',
      'Eine Drohung ist ein leeres Feld, das eine Viererreihe vollenden würde. Ein Stein kann nicht zwei Drohungen abwehren.',
    ),
    tasks: [
      {
        moves: '2244477626',
        winsIn: 2,
        task: text(
          'Three in a row with both ends free cannot be stopped. Build such a row at the bottom, and win in 2.',
          'Trois pions alignés, libres aux deux bouts, sont imparables. Placez-les sur la rangée du bas et gagnez en 2.',
          'Drei in einer Reihe mit zwei freien Enden sind nicht zu stoppen. Baue sie in der untersten Zeile und gewinne in 2.',
        ),
      },
      {
        moves: '5474437355545',
        winsIn: 3,
        task: text(
          "First make a threat that Blue must block. Blue's disc then supports your double threat. Win in 3.",
          'Créez une menace que Bleu doit parer : son pion vous prépare une double menace. Gagnez en 3.',
          'Drohe zuerst so, dass Blau abwehren muss. Dieser Stein bereitet deine Doppeldrohung vor. Gewinne in 3.',
        ),
      },
    ],
  },
  {
    name: 'block',
    title: text('The forced block', 'La parade forcée', 'Die erzwungene Abwehr'),
    summary: text(
      'Before each move, look for a cell where your opponent would win at once.',
      'Avant chaque coup, cherchez une case où votre adversaire gagnerait aussitôt.',
      'Suche vor jedem Zug ein Feld, auf dem dein Gegner sofort gewinnen würde.',
    ),
    tasks: [
      {
        moves: '23142263366155',
        winsIn: 3,
        task: text(
          'Red would win with the next disc. Block it: your own attack starts from that very cell. Win in 3.',
          'Rouge gagnerait au prochain pion. Parez : votre attaque part de cette même case. Gagnez en 3.',
          'Rot würde mit dem nächsten Stein gewinnen. Wehre ab: Dein Angriff beginnt auf diesem Feld. Gewinne in 3.',
        ),
      },
      {
        moves: '1756253415543',
        winsIn: 4,
        task: text(
          'Diagonals are the easiest threats to miss. Block first, then make only moves that Blue must answer. Win in 4.',
          'Les menaces en diagonale sont les plus difficiles à voir. Parez, puis ne laissez aucun répit à Bleu. Gagnez en 4.',
          'Diagonalen übersieht man am leichtesten. Wehre zuerst ab und lass Blau dann keine Wahl. Gewinne in 4.',
        ),
      },
    ],
  },
  {
    name: 'stacked-threats',
    title: text('One above the other', 'Deux menaces superposées', 'Zwei übereinander'),
    summary: text(
      'With two threats in one column, blocking the lower one opens the upper one.',
      'Avec deux menaces dans une colonne, parer celle du bas ouvre celle du haut.',
      'Bei zwei Drohungen in einer Spalte öffnet die Abwehr der unteren die obere.',
    ),
    tasks: [
      {
        moves: '344446637272',
        winsIn: 2,
        task: text(
          'You have two threats, one above the other. Fill the column up to them, and win in 2.',
          "Vous avez deux menaces superposées. Remplissez la colonne jusqu'à elles et gagnez en 2.",
          'Du hast zwei Drohungen übereinander. Fülle die Spalte bis zu ihnen und gewinne in 2.',
        ),
      },
      {
        moves: '532541515243',
        winsIn: 3,
        task: text(
          'Now build them yourself, starting with a move that forces the reply. Win in 3.',
          'Construisez-les vous-même, en commençant par un coup qui force la réponse. Gagnez en 3.',
          'Baue sie jetzt selbst auf. Beginne mit einem Zug, der die Antwort erzwingt. Gewinne in 3.',
        ),
      },
    ],
  },
  {
    name: 'under-a-threat',
    title: text('Under a threat', 'Sous une menace', 'Unter einer Drohung'),
    summary: text(
      'A disc opens the cell above it, and your opponent can play there before you.',
      'Un pion ouvre la case du dessus, et votre adversaire peut y jouer avant vous.',
      'Ein Stein öffnet das Feld darüber, und dein Gegner kann vor dir dort spielen.',
    ),
    tasks: [
      {
        moves: '54413147324433',
        winsIn: 3,
        task: text(
          'Red has a threat in column 2, so you must not play just under it. Make Red fill that cell. Win in 3.',
          'Rouge menace en colonne 2 : ne jouez pas juste dessous. Forcez Rouge à remplir cette case. Gagnez en 3.',
          'Rot droht in Spalte 2: Spiele nicht direkt darunter. Zwinge Rot, dieses Feld zu füllen. Gewinne in 3.',
        ),
      },
      {
        moves: '256352663755',
        winsIn: 4,
        task: text(
          'You have a threat in column 4. Play under it now, and Red just blocks. Keep it until a second one lies above it. Win in 4.',
          "Vous menacez en colonne 4. Si vous jouez dessous, Rouge pare. Attendez d'en avoir une seconde au-dessus. Gagnez en 4.",
          'Du drohst in Spalte 4. Spielst du jetzt darunter, wehrt Rot ab. Warte, bis eine zweite darüber liegt. Gewinne in 4.',
        ),
      },
    ],
  },
  {
    name: 'zugzwang',
    title: text('Zugzwang: having to move', 'Le coup obligé (zugzwang)', 'Zugzwang'),
    summary: text(
      'As the board fills, the odd rows fall to Blue and the even ones to Red. A threat on such a row wins in the end, because your opponent has to move under it.',
      'Quand la grille se remplit, les rangées impaires vont à Bleu et les paires à Rouge. Une menace sur vos rangées finit par gagner, car votre adversaire devra jouer dessous.',
      'Füllt sich das Brett, fallen die ungeraden Zeilen an Blau, die geraden an Rot. Eine Drohung auf deiner Zeile gewinnt am Ende, weil dein Gegner darunter spielen muss.',
    ),
    tasks: [
      {
        moves: '54444252333343777477371111222',
        task: text(
          'Your threat in column 5 is on row 4, an even one. Leave it alone and fill the other columns, until Blue must play under it.',
          "Votre menace en colonne 5 est sur la rangée 4, paire. Remplissez les autres colonnes jusqu'à ce que Bleu doive jouer dessous.",
          'Deine Drohung in Spalte 5 liegt auf Zeile 4, einer geraden. Fülle die anderen Spalten, bis Blau darunter spielen muss.',
        ),
      },
      {
        moves: '1464537441642132132123224733',
        task: text(
          'Your threat in column 5 is on row 3, an odd one. Never play just under it, and Red will run out of safe moves.',
          'Votre menace en colonne 5 est sur la rangée 3, impaire. Ne jouez jamais juste dessous : Rouge finira par manquer de coups sûrs.',
          'Deine Drohung in Spalte 5 liegt auf Zeile 3, einer ungeraden. Spiele nie direkt darunter, und Rot gehen die sicheren Züge aus.',
        ),
      },
    ],
  },
  {
    name: 'opening',
    title: text('The opening on 7x6', "L'ouverture sur 7x6", 'Die Eröffnung auf 7x6'),
    summary: text(
      'On 7x6 the first player wins, but only from the middle: the most lines pass through it.',
      "Sur 7x6, le premier joueur gagne, mais seulement par le centre : c'est là que passent le plus d'alignements.",
      'Auf 7x6 gewinnt, wer beginnt, aber nur aus der Mitte: Durch sie laufen die meisten Reihen.',
    ),
    tasks: [
      {
        moves: '',
        discs: 3,
        task: text(
          'Only one first move wins. Keep a winning position for three moves: take the middle, and its odd rows above all.',
          'Un seul premier coup gagne. Gardez une position gagnante pendant trois coups : prenez le centre, et surtout ses rangées impaires.',
          'Nur ein erster Zug gewinnt. Halte die Gewinnstellung drei Züge lang: Nimm die Mitte, vor allem ihre ungeraden Zeilen.',
        ),
      },
      {
        moves: '1',
        discs: 3,
        task: text(
          'Blue has started at the edge, and is now the one who loses. Take the middle, and keep a winning position for three moves.',
          "Bleu a commencé au bord, et c'est lui qui perd. Prenez le centre et gardez une position gagnante pendant trois coups.",
          'Blau hat am Rand begonnen und steht nun auf Verlust. Nimm die Mitte und halte die Gewinnstellung drei Züge lang.',
        ),
      },
    ],
  },
];

const words = {
  makeFour: text(
    'Now line up four.',
    'Alignez maintenant quatre pions.',
    'Vollende jetzt die Viererreihe.',
  ),
  winIn: (discs: number): Text =>
    text(
      `Right. Now win in ${discs}.`,
      `Exact. Gagnez maintenant en ${discs}.`,
      `Richtig. Gewinne jetzt in ${discs}.`,
    ),
  keepFor: (moves: number): Text =>
    text(
      `Right. Keep your winning position. Moves still to play: ${moves}.`,
      `Exact. Gardez votre position gagnante. Coups encore à jouer : ${moves}.`,
      `Richtig. Halte die Gewinnstellung. Verbleibende Züge: ${moves}.`,
    ),
  keepWaiting: text(
    'Right, you are still winning. Go on with safe moves until your opponent has none left.',
    "Exact, votre position reste gagnante. Jouez des coups sûrs jusqu'à ce que votre adversaire n'en ait plus.",
    'Richtig, du stehst weiter auf Gewinn. Spiele sichere Züge, bis dein Gegner keine mehr hat.',
  ),
};

/** What the person has to do in `state`, a position that was reached during the task. */
export function instruction({ moves, task, winsIn, discs }: Task, state: Connect4State): Text {
  const made = Math.ceil((state.played.length - moves.length) / 2);
  if (made === 0) return task;
  const isOwnTurn = state.played.length % 2 === moves.length % 2;
  if (isOwnTurn && winningColumns(state.board, colourToMove(state)).length > 0)
    return words.makeFour;
  if (winsIn) return words.winIn(winsIn - made);
  return discs ? words.keepFor(discs - made) : words.keepWaiting;
}
