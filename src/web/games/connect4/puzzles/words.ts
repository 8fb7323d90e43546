import type { Advice } from '../../../../core/coach.ts';
import { labelled, type Text, text } from '../../../../core/text.ts';
import type { Connect4Move } from '../../../../games/connect4/rules.ts';

export const puzzleWords = {
  length: text('Win in', 'Gain en', 'Sieg in'),
  searching: text('Looking for a puzzle…', "Recherche d'un problème…", 'Ein Rätsel wird gesucht…'),
  task: (side: Text, moves: number): Text =>
    text(
      `${side.en} to play and win in ${moves}.`,
      `${side.fr} joue et gagne en ${moves}.`,
      `${side.de} zieht und gewinnt in ${moves}.`,
    ),
  oneColumn: text('Only one column wins.', 'Une seule colonne gagne.', 'Nur eine Spalte gewinnt.'),
  right: text('Right!', 'Exact !', 'Richtig!'),
  wrong({ move, verdict, reason, standing }: Advice<Connect4Move>): Text {
    const [{ en, fr, de }, column] = [reason ? labelled(verdict, reason) : verdict, move + 1];
    const kind =
      standing === 1
        ? text('too slow', 'trop lente', 'zu langsam')
        : text('wrong', 'une erreur', 'falsch');
    return text(
      `Column ${column} is ${kind.en} (${en}). Try again.`,
      `La colonne ${column} est ${kind.fr} (${fr}). Réessayez.`,
      `Spalte ${column} ist ${kind.de} (${de}). Versuch es nochmals.`,
    );
  },
  solved: text('Solved!', 'Résolu !', 'Gelöst!'),
  next: text('Next puzzle', 'Problème suivant', 'Nächstes Rätsel'),
};
