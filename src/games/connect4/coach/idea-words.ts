import { type Text, text } from '../../../core/text.ts';

/** Each idea in words. `at` and `and` are the columns of its threats, from 1. */
export const IDEA_WORDS = {
  missedWin: (at) =>
    text(
      `misses the win in column ${at}`,
      `manque le gain en colonne ${at}`,
      `verpasst den Sieg in Spalte ${at}`,
    ),
  block: () => text('a forced block', 'parade forcée', 'erzwungene Abwehr'),
  noBlock: (at) =>
    text(
      `leaves the threat in column ${at} open`,
      `ne pare pas la menace en colonne ${at}`,
      `lässt die Drohung in Spalte ${at} offen`,
    ),
  cannotBlockBoth: (at, and) =>
    text(
      `no move blocks both column ${at} and column ${and}`,
      `aucun coup ne pare à la fois les colonnes ${at} et ${and}`,
      `kein Zug wehrt Spalte ${at} und Spalte ${and} zugleich ab`,
    ),
  blockOpensNext: () =>
    text(
      'blocks one threat, but opens the one above it',
      'pare une menace, mais ouvre celle du dessus',
      'wehrt eine Drohung ab, öffnet aber die darüber',
    ),
  double: (at, and) =>
    text(
      `a double threat, in columns ${at} and ${and}`,
      `double menace, en colonnes ${at} et ${and}`,
      `Doppeldrohung in den Spalten ${at} und ${and}`,
    ),
  stacked: (at) =>
    text(
      `two threats one above the other, in column ${at}`,
      `deux menaces superposées, en colonne ${at}`,
      `zwei Drohungen übereinander in Spalte ${at}`,
    ),
  usesStacked: (at) =>
    text(
      `wins with the two threats already in column ${at}`,
      `gagne grâce aux deux menaces déjà en colonne ${at}`,
      `gewinnt mit den zwei bestehenden Drohungen in Spalte ${at}`,
    ),
  allowsDouble: () =>
    text('allows a double threat', 'permet une double menace', 'lässt eine Doppeldrohung zu'),
  allowsStacked: () =>
    text(
      'allows two threats one above the other',
      'permet deux menaces superposées',
      'lässt zwei Drohungen übereinander zu',
    ),
  nearsStacked: (at) =>
    text(
      `lets the opponent reach the two threats in column ${at}`,
      `laisse l'adversaire atteindre ses deux menaces en colonne ${at}`,
      `lässt den Gegner an seine zwei Drohungen in Spalte ${at} heran`,
    ),
  ignoresDouble: () =>
    text(
      'does not stop the coming double threat',
      "n'empêche pas la double menace qui vient",
      'verhindert die kommende Doppeldrohung nicht',
    ),
  ignoresStacked: (at) =>
    text(
      `does not stop the two threats in column ${at}`,
      `n'arrête pas les deux menaces en colonne ${at}`,
      `stoppt die zwei Drohungen in Spalte ${at} nicht`,
    ),
  unstoppableDouble: () =>
    text(
      'no move stops the coming double threat',
      "aucun coup n'empêche la double menace qui vient",
      'kein Zug verhindert die kommende Doppeldrohung',
    ),
  unstoppableStacked: (at) =>
    text(
      `no move stops the two threats in column ${at}`,
      `aucun coup n'arrête les deux menaces en colonne ${at}`,
      `kein Zug stoppt die zwei Drohungen in Spalte ${at}`,
    ),
  under: () =>
    text(
      "plays under the opponent's threat",
      'joue sous la menace adverse',
      'spielt unter die gegnerische Drohung',
    ),
  underOwn: () =>
    text(
      'plays under its own threat, which is then blocked',
      'joue sous sa propre menace, qui est alors parée',
      'spielt unter die eigene Drohung, die dann abgewehrt wird',
    ),
  zugzwang: (at) =>
    text(
      `zugzwang will force a move under the threat in column ${at}`,
      `le zugzwang forcera un coup sous la menace en colonne ${at}`,
      `Zugzwang erzwingt einen Zug unter die Drohung in Spalte ${at}`,
    ),
} satisfies Record<string, (at: number, and: number) => Text>;
