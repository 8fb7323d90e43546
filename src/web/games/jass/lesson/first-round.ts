// A beginner's first round: nine tricks of a prepared deal, then a hand to call and one to push.
// first-round.test.ts checks every step, and what its words claim, against the rules.

import { type Card, SUITS } from '../../../../cards/card.ts';
import { parseCards } from '../../../../cards/notation.ts';
import { type Pack, suitInPack } from '../../../../cards/pack.ts';
import { without } from '../../../../cards/pile.ts';
import { formatCardMove } from '../../../../cards/shuffle-move.ts';
import { capitalised, compose, type Text, text } from '../../../../core/text.ts';
import { JASS_DECK } from '../../../../games/jass/contracts.ts';
import type { JassOptions } from '../../../../games/jass/schieber/options.ts';
import type { Call } from '../../../../games/jass/schieber/state.ts';
import type { Exercise } from '../../../lessons/course.ts';
import { namesIn, type Step, TRUMPS, tricks } from './tricks.ts';

/** By seat: the person, the opponent on the right, the partner and the opponent on the left. */
const HANDS = [
  'S8 SA D7 C6 C10 CQ H6 H9 HJ',
  'S7 SQ D8 D9 DK C8 CA H7 HA',
  'S6 S9 SJ D6 DQ DA C7 H10 HK',
  'S10 SK D10 DJ C9 CJ CK H8 HQ',
];
const HANDS_TO_CALL = ['S10 SK D6 C7 C9 CJ CA H8 HQ'];
const HANDS_TO_PUSH = [
  'S7 S8 SQ D7 D10 C8 CK H7 H10',
  'S6 S9 SK D8 C6 C10 CQ H9 HQ',
  'S10 SA D6 D9 DJ DK DA C7 HK',
];

/** The moves that deal the first hands as given, and the other cards as they come. */
function deal(dealer: number, hands: readonly string[]): readonly string[] {
  const given = parseCards(hands.join(' '), JASS_DECK);
  const shuffled = [...given, ...without(JASS_DECK, given)];
  return [`dealer ${dealer}`, formatCardMove({ shuffled })];
}

function calls(pack: Pack): readonly [call: Step<Call>, push: Step<Call>] {
  const { diamonds, clubs, jack, theJack } = namesIn(pack);
  /** Why neither of the two hands is one for that contract. */
  function tooWeak(call: Call, advice: Text): Text {
    const suit = SUITS.find((suit) => suit === call);
    const name = suit && capitalised(suitInPack(suit, pack));
    const reason = name
      ? text(
          `In ${name.en.toLowerCase()} you have neither ${jack.en} nor nine.`,
          `${name.fr} : vous n'y avez ni ${jack.fr} ni neuf.`,
          `Bei ${name.de} fehlen dir ${jack.de} und Neun.`,
        )
      : call === 'obenabe'
        ? text(
            'Top-down has no trumps, and needs several aces.',
            'De haut en bas se joue sans atout, et demande plusieurs as.',
            'Obenabe hat keinen Trumpf und braucht mehrere Asse.',
          )
        : text(
            'Bottom-up has no trumps, and needs several sixes: there the lowest card wins.',
            'De bas en haut se joue sans atout, et demande plusieurs six : la plus petite carte y gagne.',
            'Undenufe hat keinen Trumpf und braucht mehrere Sechser: Dort gewinnt die tiefste Karte.',
          );
    return compose((language) => `${reason[language]} ${advice[language]}`);
  }
  const lookAgain = text(
    `Look at your ${clubs.en}.`,
    `Regardez plutôt côté ${clubs.fr}.`,
    `Schau dir ${clubs.de} an.`,
  );
  return [
    {
      script: ['clubs'],
      task: text(
        `The players take turns to choose trumps, and now it is your turn. Choose the suit in which you have many cards, with ${theJack.en} and the nine.`,
        `On choisit l'atout à tour de rôle, et avec cette nouvelle main c'est à vous. Prenez une couleur où vous avez plusieurs cartes, dont ${theJack.fr} et le neuf.`,
        `Den Trumpf wählt man reihum, und mit diesen neuen Karten bist du dran. Nimm eine Farbe mit vielen Karten, darunter ${jack.de} und Neun.`,
      ),
      objection: (call) =>
        call === 'push'
          ? text(
              `That would leave the choice to your partner, and this hand is too good for it. ${lookAgain.en}`,
              `Ce serait laisser le choix à votre partenaire, et cette main est trop belle. ${lookAgain.fr}`,
              `Damit überliessest du die Wahl dem Partner, und dafür ist dein Blatt zu gut. ${lookAgain.de}`,
            )
          : tooWeak(call, lookAgain),
      conclusion: text(
        'You have four trumps, including the three strongest. The two arrows are for rounds without trumps, which you can learn later.',
        'Vous avez quatre atouts, dont les trois plus forts. Les deux flèches servent aux donnes sans atout, que vous verrez plus tard.',
        'Du hast vier Trümpfe, darunter die drei stärksten. Die zwei Pfeile stehen für Runden ohne Trumpf, die du später lernst.',
      ),
    },
    {
      script: ['push', 'diamonds'],
      task: text(
        `Another hand: no ${jack.en}, no nine, no ace. With cards like these, push the choice to your partner.`,
        `Une autre main : ni ${jack.fr}, ni neuf, ni as. Touchez « Chibrer » : c'est laisser votre partenaire choisir.`,
        `Ein anderes Blatt: kein ${jack.de}, keine Neun, kein Ass. Mit solchen Karten schiebst du die Wahl zum Partner.`,
      ),
      objection: (call) =>
        tooWeak(call, text('Push instead.', 'Chibrez plutôt.', 'Schiebe lieber.')),
      conclusion: text(
        `Your partner may not push back, and has chosen ${diamonds.en}. You would still play the first card.`,
        `Votre partenaire ne peut pas chibrer à son tour, et a choisi ${diamonds.fr}. Ce serait tout de même à vous d'entamer.`,
        `Dein Partner darf nicht zurückschieben und hat ${diamonds.de} gewählt. Ausspielen würdest trotzdem du.`,
      ),
    },
  ];
}

const WELCOME: Step<never> = {
  script: [],
  task: text(
    'You and your partner, opposite, play against the other two. Each plays a card, and the best one takes all four. That is a trick.',
    "Vous jouez avec votre partenaire, en face, contre les deux autres. Chacun pose une carte ; la meilleure prend les quatre : c'est un pli.",
    'Du spielst mit dem Partner gegenüber gegen die zwei anderen. Alle legen eine Karte, die beste holt alle vier: ein Stich.',
  ),
};

const FAREWELL: Step<never> = {
  script: [],
  task: text(
    'You are ready for a real game. If you hold a run of cards, Tapis scores its extra points for you. The light bulb gives hints.',
    "Place à une vraie partie ! Si vous avez une suite de cartes (une « annonce »), Tapis compte ses points pour vous. L'ampoule donne des conseils.",
    'Du bist bereit für ein echtes Spiel. Für Kartenfolgen (den «Weis») gibt dir Tapis die Punkte automatisch, und die Glühbirne gibt Tipps.',
  ),
};

type JassExercise = Exercise<JassOptions, Card | Call> & Step<Card | Call>;

/** Turns steps into exercises. Each starts where the one before it ended, and the first after `opening`. */
function inTurn(opening: readonly string[], steps: readonly Step<Card | Call>[]): JassExercise[] {
  return steps.map((step, index) => ({
    options: { rounds: 1, drawDealer: true, melds: false },
    moves: [...opening, ...steps.slice(0, index).flatMap(({ script }) => script)],
    seat: 0,
    ...step,
  }));
}

export function firstRound(pack: Pack): readonly JassExercise[] {
  const [call, push] = calls(pack);
  return [
    // The partner is forehand and has pushed, so the person holds the best trumps but does not lead.
    ...inTurn([...deal(2, HANDS), 'push', TRUMPS, 'D1'], [WELCOME, ...tricks(pack)]),
    ...inTurn(deal(4, HANDS_TO_CALL), [call]),
    ...inTurn(deal(4, HANDS_TO_PUSH), [push, FAREWELL]),
  ];
}
