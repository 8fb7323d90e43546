import { compose, type Text, text } from '../../../core/text.ts';

/** Two threats that one disc cannot stop: in two columns, or one above the other in the same column. */
function fork(at: number, and?: number): Text {
  return and
    ? text(
        `a double threat in columns ${at} and ${and}`,
        `une double menace en colonnes ${at} et ${and}`,
        `eine Doppeldrohung in den Spalten ${at} und ${and}`,
      )
    : text(
        `two stacked threats in column ${at}`,
        `deux menaces superposées en colonne ${at}`,
        `zwei Drohungen übereinander in Spalte ${at}`,
      );
}

function aboutFork(en: string, fr: string, de: string): typeof fork {
  return (at, and) => compose((it) => `${text(en, fr, de)[it]} ${fork(at, and)[it]}`);
}

/** Each idea in words. `at` and `and` are the columns of its threats, counted from 1. */
export const IDEA_WORDS = {
  missedWin: (at) =>
    text(
      `misses the win in column ${at}`,
      `manque la victoire en colonne ${at}`,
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
  makesFork: aboutFork('makes', 'crée', 'schafft'),
  usesFork: aboutFork('wins with', 'gagne grâce à', 'gewinnt durch'),
  allowsFork: aboutFork('allows', 'permet', 'erlaubt'),
  nearsFork: aboutFork(
    'lets the opponent use',
    "laisse l'adversaire exploiter",
    'öffnet dem Gegner',
  ),
  ignoresFork: aboutFork('does nothing against', 'ne fait rien contre', 'tut nichts gegen'),
  unstoppableFork: aboutFork('no move can stop', 'aucun coup ne peut parer', 'kein Zug stoppt'),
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
      `the opponent will have to play under the threat in column ${at}`,
      `l'adversaire devra jouer sous la menace en colonne ${at}`,
      `der Gegner wird unter die Drohung in Spalte ${at} spielen müssen`,
    ),
} satisfies Record<string, typeof fork>;
