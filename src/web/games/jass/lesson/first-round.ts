// A beginner's first round: nine tricks of a prepared deal, then a hand to call and one to push.
// first-round.test.ts holds every step, and what its words claim, to the rules.

import { type Card, JACK, QUEEN, SUITS, suitOf } from '../../../../cards/card.ts';
import { parseCards } from '../../../../cards/notation.ts';
import { nameInPack, type Pack, rankInPack, suitInPack } from '../../../../cards/pack.ts';
import { without } from '../../../../cards/pile.ts';
import { formatCardMove } from '../../../../cards/shuffle-move.ts';
import { capitalised, compose, type Text, text } from '../../../../core/text.ts';
import { cardPoints, JASS_DECK } from '../../../../games/jass/contracts.ts';
import type { JassOptions } from '../../../../games/jass/schieber/options.ts';
import type { Call } from '../../../../games/jass/schieber/state.ts';
import type { Exercise } from '../../../lessons/course.ts';

type Step<Move> = Pick<Exercise, 'task' | 'conclusion'> & {
  readonly script: readonly Move[];
  objection?(move: Move): Text;
};

const TRUMPS = 'hearts';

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

/** The pack's names. French and German need the articles too, since they differ between packs. */
function namesIn(pack: Pack) {
  const swiss = pack === 'swiss';
  return {
    spades: suitInPack('spades', pack),
    diamonds: suitInPack('diamonds', pack),
    clubs: suitInPack('clubs', pack),
    hearts: suitInPack('hearts', pack),
    jack: rankInPack(JACK, pack),
    queen: rankInPack(QUEEN, pack),
    ten: rankInPack(10, pack),
    theJack: swiss
      ? text('the Under', "l'Under", 'der Under')
      : text('the jack', 'le valet', 'der Bube'),
    yourTen: swiss
      ? text('your banner', 'votre bannière', 'dein Banner')
      : text('your ten', 'votre dix', 'deine Zehn'),
    card: (card: Card) => nameInPack(card, pack),
  };
}

function tricks(pack: Pack): readonly Step<Card>[] {
  const { spades, diamonds, clubs, hearts, jack, queen, ten, theJack, yourTen, card } =
    namesIn(pack);
  const isTrump = (played: Card): boolean => suitOf(played) === TRUMPS;
  const keepTrumps = (wanted: Text): Text =>
    text(
      `That is allowed, because ${hearts.en} are trumps here. But keep them for later, and play ${wanted.en}.`,
      `C'est permis, car ici l'atout est ${hearts.fr}. Mais gardez vos atouts pour plus tard, et jouez ${wanted.fr}.`,
      `Das ist erlaubt, denn ${hearts.de} ist hier Trumpf. Spare die Trümpfe aber für später und spiele ${wanted.de}.`,
    );
  const worth = (played: Card, advice: Text): Text => {
    const [name, points] = [capitalised(card(played)), cardPoints(played, TRUMPS)];
    return text(
      `${name.en}: ${points} points. ${advice.en}`,
      `${name.fr} : ${points} points. ${advice.fr}`,
      `${name.de}: ${points} Punkte. ${advice.de}`,
    );
  };
  return [
    {
      script: ['D11', 'D7', 'D8'],
      task: text(
        `Your partner has led ${diamonds.en}. Whoever has a card of that suit must follow with it. Tap yours.`,
        `Votre partenaire a joué ${diamonds.fr}. Qui a une carte de cette couleur doit la fournir. Touchez la vôtre.`,
        `Dein Partner hat ${diamonds.de} ausgespielt. Wer eine Karte dieser Farbe hat, muss sie angeben. Tippe auf deine.`,
      ),
      objection: () => keepTrumps(diamonds),
      conclusion: text(
        "The highest card of the suit led takes the trick: your partner's ace. Whoever takes a trick leads to the next.",
        "La plus forte carte de la couleur demandée fait le pli : l'as de votre partenaire. Qui fait un pli entame le suivant.",
        'Die höchste Karte der ausgespielten Farbe macht den Stich: das Ass deines Partners. Wer ihn macht, spielt wieder aus.',
      ),
    },
    {
      script: ['S6', 'S13', 'S1', 'S7'],
      task: text(
        `From the top, a suit runs ace, king, ${queen.en}, ${jack.en}, 10, 9, 8, 7, 6. Follow suit, and beat the opponent's king.`,
        `L'ordre dans une couleur : as, roi, ${queen.fr}, ${jack.fr}, 10, 9, 8, 7, 6. Fournissez, et battez le roi de l'adversaire.`,
        `Die Reihenfolge in einer Farbe: Ass, König, ${queen.de}, ${jack.de}, 10, 9, 8, 7, 6. Gib an und schlage den König des Gegners.`,
      ),
      objection: (played) =>
        isTrump(played)
          ? keepTrumps(spades)
          : text(
              'The eight follows suit, but the king beats it. Only the ace, marked A, is higher than the king.',
              "Le huit fournit, mais le roi le bat. Seul l'as, marqué A, est plus fort que le roi.",
              'Die Acht passt, aber der König schlägt sie. Höher als der König ist nur das Ass, mit dem A.',
            ),
      conclusion: text(
        "Your ace takes the trick. Your tricks and your partner's count together.",
        'Votre as fait le pli. Vos plis et ceux de votre partenaire comptent ensemble.',
        'Dein Ass macht den Stich. Deine Stiche und die deines Partners zählen zusammen.',
      ),
    },
    {
      script: ['S8', 'S12', 'S9', 'S10'],
      task: text(
        `You took the trick, so you lead, and any card may start a trick. Try your ${card('S8').en}.`,
        `Vous avez fait le pli : à vous d'entamer, avec la carte de votre choix. Essayez votre ${card('S8').fr}.`,
        `Du hast den Stich gemacht, also spielst du aus, und zwar was du willst. Versuch es mit der ${card('S8').de}.`,
      ),
      objection: () =>
        text(
          `You could lead that, but you will soon need it. This time, lead the ${card('S8').en}.`,
          `Ce serait permis, mais cette carte vous servira bientôt. Cette fois, jouez le ${card('S8').fr}.`,
          `Das wäre erlaubt, aber diese Karte brauchst du bald. Spiele diesmal die ${card('S8').de}.`,
        ),
      conclusion: text(
        'Everyone followed your suit. The opponent on your right had the highest card, and leads next.',
        "Tous ont fourni votre couleur. L'adversaire de droite avait la plus forte carte : à lui d'entamer.",
        'Alle haben deine Farbe angegeben. Der Gegner rechts hatte die höchste Karte und spielt nun aus.',
      ),
    },
    {
      script: ['D13', 'D6', 'D10', 'H6'],
      task: text(
        `One suit beats all others: trumps, here ${hearts.en}. You have no ${diamonds.en} left. Take the trick with your lowest trump.`,
        `Une couleur bat toutes les autres : l'atout, ici ${hearts.fr}. Vous n'avez plus de ${diamonds.fr}. Coupez avec votre plus petit atout.`,
        `Eine Farbe schlägt alle anderen: der Trumpf, hier ${hearts.de}. ${diamonds.de} hast du nicht mehr. Stich mit deinem kleinsten Trumpf.`,
      ),
      objection: (played) =>
        isTrump(played)
          ? text(
              `That would win too, but it is too good for this. The ${card('H6').en} is enough.`,
              `Cet atout gagnerait aussi, mais il est trop bon pour cela. Le ${card('H6').fr} suffit.`,
              `Dieser Trumpf sticht auch, ist dafür aber zu schade. Die ${card('H6').de} genügt.`,
            )
          : text(
              `You may throw ${clubs.en} away, but only the suit led or a trump can win. Play your lowest card of ${hearts.en}.`,
              `Vous pouvez jeter ${clubs.fr}, mais seuls la couleur demandée ou un atout gagnent. Jouez votre plus petite carte de ${hearts.fr}.`,
              `${clubs.de} darfst du abwerfen, aber nur die ausgespielte Farbe oder Trumpf gewinnt. Spiele deine kleinste ${hearts.de}-Karte.`,
            ),
      conclusion: text(
        'Your six beats the king. You may trump even when you could follow suit, and you never have to.',
        "Votre six bat le roi. On peut couper même quand on pourrait fournir, et ce n'est jamais obligatoire.",
        'Deine Sechs schlägt den König. Stechen darfst du auch, wenn du angeben könntest, und du musst es nie.',
      ),
    },
    {
      script: ['H11', 'H7', 'H10', 'H8'],
      task: text(
        `Trumps have an order of their own. The strongest is not the ace but ${theJack.en}, which nothing beats. Lead it.`,
        `À l'atout, l'ordre change. Le plus fort n'est pas l'as mais ${theJack.fr}, que rien ne bat. Jouez-le.`,
        `Im Trumpf gilt eine eigene Reihenfolge. Am stärksten ist nicht das Ass, sondern ${theJack.de}: Nichts schlägt ihn. Spiele ihn aus.`,
      ),
      objection: () =>
        text(
          `Not that one yet. The strongest trump is the ${card('H11').en}.`,
          `Pas encore cette carte. Le plus fort atout est ${theJack.fr} de ${hearts.fr}.`,
          `Diese Karte noch nicht. Der stärkste Trumpf ist der ${card('H11').de}.`,
        ),
      conclusion: text(
        `Swiss players call the trump ${jack.en} the Puur. You led a trump, so the others had to follow with trumps.`,
        `${capitalised(theJack).fr} d'atout s'appelle le bour. Vous avez joué atout : les autres ont dû en fournir.`,
        `Der Trumpf-${jack.de} heisst Puur. Du hast Trumpf ausgespielt, also mussten die anderen Trumpf angeben.`,
      ),
    },
    {
      script: ['H9', 'H1', 'H13', 'H12'],
      task: text(
        'The second strongest trump is the nine. An opponent still holds the trump ace: catch it.',
        "Le deuxième atout est le neuf. Un adversaire a encore l'as d'atout : capturez-le.",
        'Der zweitstärkste Trumpf ist die Neun. Ein Gegner hat noch das Trumpf-Ass: Hol es dir.',
      ),
      objection: () =>
        text(
          `Only a trump lead forces the ace out. Lead the ${card('H9').en}.`,
          `Il faut jouer atout pour faire tomber l'as. Jouez le ${card('H9').fr}.`,
          `Nur wenn du Trumpf ausspielst, muss das Ass fallen. Spiele die ${card('H9').de}.`,
        ),
      conclusion: text(
        `The nine, or Näll, beats the ace. These two trumps also score the most: ${theJack.en} 20 points, the nine 14.`,
        `Le neuf, ou nell, bat l'as. Ces deux atouts rapportent aussi le plus : ${theJack.fr} 20 points, le neuf 14.`,
        `Die Neun, das Näll, schlägt das Ass. Diese zwei Trümpfe zählen auch am meisten: ${theJack.de} 20 Punkte, die Neun 14.`,
      ),
    },
    {
      script: ['C6', 'C1', 'C7', 'C13'],
      task: text(
        `Cards score: ace 11, ${ten.en} 10, king 4, ${queen.en} 3, ${jack.en} 2, others 0. An ace will take this trick, so lead your cheapest card.`,
        `Les points : as 11, ${ten.fr} 10, roi 4, ${queen.fr} 3, ${jack.fr} 2, le reste 0. Un as va faire ce pli : jouez la carte qui coûte le moins.`,
        `Die Punkte: Ass 11, ${ten.de} 10, König 4, ${queen.de} 3, ${jack.de} 2, der Rest 0. Dieser Stich geht an ein Ass: Spiele deine billigste Karte.`,
      ),
      objection: (played) =>
        worth(
          played,
          text(
            'They would go to the opponents. One of your cards is worth nothing.',
            'Ils iraient aux adversaires. Une de vos cartes ne vaut rien.',
            'Die gingen an die Gegner. Eine deiner Karten zählt nichts.',
          ),
        ),
      conclusion: text(
        'The opponents score 15 for the ace and the king, and nothing from you. The slate in the corner keeps count.',
        "Les adversaires marquent 15 pour l'as et le roi, et rien de votre part. L'ardoise, dans le coin, tient le compte.",
        'Die Gegner schreiben 15 für Ass und König, von dir nichts. Die Tafel in der Ecke zählt mit.',
      ),
    },
    {
      script: ['D9', 'D12', 'C9', 'C10'],
      task: text(
        'This trick goes to your partner, and you play last. Put as many points on it as you can.',
        'Ce pli va à votre partenaire, et vous jouez en dernier. Mettez-y le plus de points possible.',
        'Dieser Stich geht an deinen Partner, und du spielst zuletzt. Leg so viele Punkte wie möglich darauf.',
      ),
      objection: (played) =>
        worth(
          played,
          text(
            `You have better: ${yourTen.en} is worth 10.`,
            `Vous avez mieux : ${yourTen.fr} en vaut 10.`,
            `Du hast Besseres: ${capitalised(yourTen).de} zählt 10.`,
          ),
        ),
      conclusion: text(
        "13 points for your team. Give points to your partner's tricks, and keep them out of the opponents'.",
        '13 points pour votre équipe. Chargez les plis de votre partenaire, et ne donnez rien aux adversaires.',
        '13 Punkte für dein Team. Das heisst schmieren: Punkte in die Stiche des Partners, keine in die der Gegner.',
      ),
    },
    {
      script: ['S11', 'C11', 'C12', 'C8'],
      task: text(
        'The last trick is worth 5 more. Play your last card.',
        'Le dernier pli vaut 5 points de plus. Jouez votre dernière carte.',
        'Der letzte Stich zählt 5 Punkte mehr. Spiele deine letzte Karte.',
      ),
      conclusion: text(
        'Your partner takes it, since nobody could follow. A round has 157 points, and your team has taken 129 of them.',
        'Il va à votre partenaire, car personne ne pouvait fournir. Une donne compte 157 points : votre équipe en a fait 129.',
        'Er geht an deinen Partner, denn niemand konnte angeben. Eine Runde hat 157 Punkte, und dein Team hat 129 davon.',
      ),
    },
  ];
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
        `The players take turns to choose trumps, and this new hand is your turn. Choose a long suit with ${theJack.en} and the nine.`,
        `On choisit l'atout à tour de rôle, et avec cette nouvelle main c'est à vous. Prenez une couleur longue, avec ${theJack.fr} et le neuf.`,
        `Den Trumpf wählt man reihum, und mit diesen neuen Karten bist du dran. Nimm eine lange Farbe mit ${jack.de} und Neun.`,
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
        'Four trumps, with the three strongest. The two arrows were for rounds without trumps, which can wait.',
        'Quatre atouts, dont les trois plus forts. Les deux flèches servent aux donnes sans atout : elles peuvent attendre.',
        'Vier Trümpfe, darunter die drei stärksten. Die zwei Pfeile stehen für Runden ohne Trumpf: Die können warten.',
      ),
    },
    {
      script: ['push', 'diamonds'],
      task: text(
        `Another hand: no ${jack.en}, no nine, no ace. With cards like these, push the choice to your partner.`,
        `Une autre main : ni ${jack.fr}, ni neuf, ni as. Avec de telles cartes, chibrez : votre partenaire choisira.`,
        `Ein anderes Blatt: kein ${jack.de}, keine Neun, kein Ass. Mit solchen Karten schiebst du die Wahl zum Partner.`,
      ),
      objection: (call) =>
        tooWeak(call, text('Push instead.', 'Chibrez plutôt.', 'Schiebe lieber.')),
      conclusion: text(
        `Your partner may not push back, and has chosen ${diamonds.en}. The first lead would still be yours.`,
        `Votre partenaire ne peut pas chibrer à son tour, et a choisi ${diamonds.fr}. Ce serait tout de même à vous d'entamer.`,
        `Dein Partner darf nicht zurückschieben und hat ${diamonds.de} gewählt. Ausspielen würdest trotzdem du.`,
      ),
    },
  ];
}

const WELCOME: Step<never> = {
  script: [],
  task: text(
    'You and the partner opposite play against the other two. Each lays a card, and the best takes all four: a trick.',
    "Vous jouez avec votre partenaire, en face, contre les deux autres. Chacun pose une carte ; la meilleure prend les quatre : c'est un pli.",
    'Du spielst mit dem Partner gegenüber gegen die zwei anderen. Alle legen eine Karte, die beste holt alle vier: ein Stich.',
  ),
};

const FAREWELL: Step<never> = {
  script: [],
  task: text(
    'You are ready for a real game. Tapis announces any runs of cards that add points for you, and the bulb gives hints.',
    "Place à une vraie partie ! Tapis annonce pour vous les suites de cartes qui rapportent des points, et l'ampoule vous conseille.",
    'Du bist bereit für ein echtes Spiel. Kartenfolgen, die Punkte geben, meldet Tapis für dich, und die Glühbirne gibt Tipps.',
  ),
};

type JassExercise = Exercise<JassOptions, Card | Call> & Step<Card | Call>;

/** Steps that each go on where the last has left off, the first after `opening`. */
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
    // The partner is forehand and has pushed, so the person holds the best trumps without a lead.
    ...inTurn([...deal(2, HANDS), 'push', TRUMPS, 'D1'], [WELCOME, ...tricks(pack)]),
    ...inTurn(deal(4, HANDS_TO_CALL), [call]),
    ...inTurn(deal(4, HANDS_TO_PUSH), [push, FAREWELL]),
  ];
}
