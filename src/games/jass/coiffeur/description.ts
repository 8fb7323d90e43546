import type { Pack } from '../../../cards/pack.ts';
import { compose, joinedBy, type Text, text } from '../../../core/text.ts';
import type { JassDescription } from '../description.ts';
import { cardsText, NO_TRUMP_TEXT, playText, trickText } from '../description.ts';
import { TEAMS } from '../tricks.ts';
import { teamVerdict } from '../words.ts';
import { type CoiffeurOptions, ROW_CHOICES } from './options.ts';
import { coiffeur, refusalOf } from './rules.ts';
import { rowsOf } from './sheet.ts';
import type { CoiffeurMove, CoiffeurState, CoiffeurView } from './state.ts';
import { moveName, narrate, rowName } from './words.ts';

const CHOOSING = text(
  "The player who starts chooses one of the team's open rows, or passes to the next player, who is an opponent. If everyone passes, the first must choose. Whoever chooses plays the first card. Only that team scores: its card points, or 257 for all nine tricks, times the row's multiplier. The higher total wins.",
  'Le joueur qui commence choisit une ligne libre de son équipe, ou passe au joueur suivant, un adversaire. Si tous passent, le premier doit choisir. Celui qui choisit joue la première carte. Seule son équipe marque : ses points, ou 257 pour les neuf plis, fois le multiplicateur de la ligne. Le plus haut total gagne.',
  'Die Vorhand wählt eine offene Zeile ihres Teams oder schiebt zum nächsten Spieler, einem Gegner. Schieben alle, muss der erste wählen. Wer wählt, spielt aus. Nur sein Team schreibt: seine Punkte, oder 257 für alle neun Stiche, mal den Faktor der Zeile. Das höhere Total gewinnt.',
);

const ALTERNATING = text(
  'Slalom switches between top-down and bottom-up after every trick, and guschti after the fifth. Whoever chooses says which comes first, and that fixes the values of the cards.',
  'Le slalom change de sens (de haut en bas, de bas en haut) à chaque pli, le guschti après le cinquième. Celui qui choisit indique le premier sens, qui fixe la valeur des cartes.',
  'Slalom wechselt mit jedem Stich zwischen Obenabe und Undenufe, Guschti nach dem fünften. Wer wählt, sagt, womit es beginnt, und so zählen auch die Karten.',
);

function sheetText(options: CoiffeurOptions, pack: Pack): Text {
  const rows = rowsOf(options).map((row) =>
    compose((it) => `${rowName(row, pack)[it]} ×${row.multiplier}`),
  );
  const { en, fr, de } = joinedBy(', ', rows);
  return text(
    `Each team fills every row of the score sheet once: ${en}. For a joker you choose any contract.`,
    `Chaque équipe remplit une fois chaque ligne : ${fr}. Pour un joker, le contrat est au choix.`,
    `Jedes Team spielt jede Zeile einmal: ${de}. Beim Joker ist die Wahl frei.`,
  );
}

function rulesText(options: CoiffeurOptions, pack: Pack = 'french'): readonly Text[] {
  const partners = text(
    'Your partner sits opposite you.',
    'Votre partenaire est en face de vous.',
    'Dein Partner sitzt dir gegenüber.',
  );
  return [
    sheetText(options, pack),
    CHOOSING,
    trickText(partners),
    cardsText(pack),
    NO_TRUMP_TEXT,
    ...(options.rows === 10 ? [ALTERNATING] : []),
    playText(pack),
  ];
}

export const description: JassDescription<
  CoiffeurOptions,
  CoiffeurState,
  CoiffeurMove,
  CoiffeurView
> = {
  game: coiffeur,
  rules: rulesText,
  narrate,
  verdict: teamVerdict,
  moveName,
  refusal: refusalOf,
  presets: ROW_CHOICES.map(([rows, label]) => ({ label, options: rows === 8 ? {} : { rows } })),
  teams: TEAMS,
  privateHands: true,
  summary: ({ scores, sheet, history }) => ({ scores, rounds: history.length, sheet }),
};
