// The words of the coach's reasons. They name cards and suits as the French pack does.

import { type Text, text } from '../../../core/text.ts';
import type { ConventionName } from '../bots/conventions.ts';

type Phrase = (first: Text) => Text;

/** A phrase with a gap, written `#`. */
export function phrase(en: string, fr: string, de: string): Phrase {
  return (it) =>
    text(
      en.replace('#', () => it.en),
      fr.replace('#', () => it.fr),
      de.replace('#', () => it.de),
    );
}

/** A phrase with two gaps. A name fills `@` first, and an amount fills `#` later. */
export function about(en: string, fr: string, de: string): (name: Text) => Phrase {
  return (it) => phrase(en.replace('@', it.en), fr.replace('@', it.fr), de.replace('@', it.de));
}

/** A written number with its unit. French keeps the singular below two. */
export function pointsText({ en, fr, de }: Text): Text {
  const count = Number(en);
  return text(
    `${en} ${count === 1 ? 'point' : 'points'}`,
    `${fr} ${count < 2 ? 'point' : 'points'}`,
    `${de} ${count === 1 ? 'Punkt' : 'Punkte'}`,
  );
}

export const comparing = {
  against: about('against # with @', 'contre # avec @', 'statt # mit @'),
  ifPlayedNow: phrase(
    'against # if played now',
    'contre # si vous jouez cette carte maintenant',
    'statt #, wenn du die Karte jetzt spielst',
  ),
  quoted: phrase('“#”', '« # »', '«#»'),
  levelWith: phrase('as good as #', 'aussi bon que #', 'gleich gut wie #'),
  others: phrase('# other choices', '# autres choix', '# andere Möglichkeiten'),
  allLevel: text(
    'the choices are about equal',
    'tous les choix se valent',
    'alles ist etwa gleich gut',
  ),
  noSingleReason: phrase(
    'does better than # on average, for no single reason',
    'fait mieux que # en moyenne, sans raison dominante',
    'im Mittel besser als #, ohne einen Hauptgrund',
  ),
  winsMoreOften: phrase(
    'is no better in points than #, but wins the game more often',
    'ne vaut pas mieux que # en points, mais gagne plus souvent la partie',
    'ist nach Punkten nicht besser als #, gewinnt aber öfter die Partie',
  ),
  onlyChoice: text('the only choice', 'le seul choix permis', 'die einzige Möglichkeit'),
};

export const claims = {
  takes: phrase(
    'takes the trick # of the time',
    'fait le pli dans # des cas',
    'macht den Stich in # der Fälle',
  ),
  partnerTakes: phrase(
    'your partner takes the trick # of the time',
    'votre partenaire fait le pli dans # des cas',
    'dein Partner macht den Stich in # der Fälle',
  ),
  teamTakes: phrase(
    'your team takes the trick # of the time',
    'votre équipe fait le pli dans # des cas',
    'dein Team macht den Stich in # der Fälle',
  ),
  brings: phrase(
    'this trick brings your team about #',
    'ce pli rapporte environ # à votre équipe',
    'dieser Stich bringt deinem Team etwa #',
  ),
  gives: phrase(
    'this trick gives the opponents about #',
    'ce pli donne environ # aux adversaires',
    'dieser Stich bringt den Gegnern etwa #',
  ),
  draws: phrase(
    "draws # of the opponents' trumps on average",
    'fait tomber en moyenne # des atouts adverses',
    'zieht im Mittel # der gegnerischen Trümpfe',
  ),
  keeps: about(
    'keeps @, which then takes a trick # of the time',
    'garde @, qui fait alors un pli dans # des cas',
    'behält @ und sticht damit in # der Fälle',
  ),
  setsUp: about(
    'sets up @, which takes a trick # of the time',
    'prépare @, qui fait un pli dans # des cas',
    'bereitet @ vor, womit du in # der Fälle stichst',
  ),
  lets: about(
    'lets @ take a trick # of the time',
    'permet à @ de faire un pli dans # des cas',
    'lässt @ in # der Fälle stechen',
  ),
  entry: about(
    'keeps @, which wins you the lead and then the next trick # of the time',
    'garde @, qui vous donne la main puis le pli suivant dans # des cas',
    'behält @, womit du in # der Fälle ans Spiel kommst und auch den nächsten Stich machst',
  ),
  bringsHome: about(
    'your team gets the points of @ # of the time',
    'les points de @ vont à votre équipe dans # des cas',
    'die Punkte von @ gehen in # der Fälle an dein Team',
  ),
  trumped: phrase(
    'the opponents trump about # of the tricks',
    'les adversaires coupent environ # des plis',
    'die Gegner stechen etwa #-mal ab',
  ),
  laterTricks: phrase(
    'you take about # of the later tricks',
    'vous faites environ # des plis suivants',
    'du machst etwa # der späteren Stiche',
  ),
  partnersLaterTricks: phrase(
    'your partner takes about # of the later tricks',
    'votre partenaire fait environ # des plis suivants',
    'dein Partner macht etwa # der späteren Stiche',
  ),
  lastTrick: phrase(
    'your team takes the last trick # of the time',
    'votre équipe fait le dernier pli dans # des cas',
    'dein Team macht den letzten Stich in # der Fälle',
  ),
  laterPoints: phrase(
    'the later tricks bring your team about #',
    'les plis suivants rapportent environ # à votre équipe',
    'die späteren Stiche bringen deinem Team etwa #',
  ),
  match: phrase(
    'your team makes a match # of the time',
    'votre équipe fait match dans # des cas',
    'dein Team macht in # der Fälle einen Match',
  ),
  theirMatch: phrase(
    'the opponents make a match # of the time',
    'les adversaires font match dans # des cas',
    'die Gegner machen in # der Fälle einen Match',
  ),
  teamTricks: phrase(
    'your team takes about # of the tricks',
    'votre équipe fait environ # des plis',
    'dein Team macht etwa # der Stiche',
  ),
  partnersTricks: phrase(
    'your partner takes about # of the tricks',
    'votre partenaire fait environ # des plis',
    'dein Partner macht etwa # der Stiche',
  ),
  teamPoints: phrase(
    'the tricks bring your team about #',
    'les plis rapportent environ # à votre équipe',
    'die Stiche bringen deinem Team etwa #',
  ),
};

/** The reason for a card that follows a convention. */
export const conventionWords: Partial<Record<ConventionName | 'best-trump', Text>> = {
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
  'best-trump': text(
    'after a push, lead your best trump',
    'après avoir chibré, on entame son meilleur atout',
    'wer schiebt, spielt den höchsten Trumpf aus',
  ),
  'masters-first': text(
    'without trumps, master cards come first',
    "sans atout, on joue d'abord ses cartes maîtresses",
    'ohne Trumpf kommen die Böcke zuerst',
  ),
  'long-suit-first': text(
    'shows your partner the longer suit',
    'montre votre couleur la plus longue à votre partenaire',
    'zeigt deinem Partner die längere Farbe',
  ),
  'from-the-top': text(
    'of several master cards, the strongest is led first',
    'on joue ses cartes maîtresses en partant de la plus forte',
    'von mehreren Böcken spielt man zuerst den stärksten',
  ),
  'return-suit': text(
    "plays back your partner's suit",
    'rejoue la couleur de votre partenaire',
    'bringt die Farbe deines Partners',
  ),
  'discard-weak': text(
    'discards a suit that you do not want led',
    'défausse une couleur dont vous ne voulez pas',
    'verwirft eine Farbe, die du nicht willst',
  ),
};

/** The reason against a card that breaks a convention. */
export const breaches: Partial<Record<ConventionName, Phrase>> = {
  'spare-partner': phrase(
    "# would trump your partner's trick",
    '# couperait le pli de votre partenaire',
    '# würde deinen Partner abstechen',
  ),
  'heed-discard': phrase(
    'your partner has discarded the suit of #',
    'votre partenaire a défaussé la couleur de #',
    'dein Partner hat die Farbe von # verworfen',
  ),
};

export const holdings = {
  masters: (count: number): Text =>
    text(`${count} master cards`, `${count} cartes maîtresses`, `${count} Böcke`),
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
  trumps: (count: number): Text => text(`${count} trumps`, `${count} atouts`, `${count} Trümpfe`),
};
