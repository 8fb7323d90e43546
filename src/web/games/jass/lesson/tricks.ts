// The steps that play the nine tricks of the lesson's prepared deal.

import { type Card, JACK, QUEEN, suitOf } from '../../../../cards/card.ts';
import { nameInPack, type Pack, rankInPack, suitInPack } from '../../../../cards/pack.ts';
import { capitalised, type Text, text } from '../../../../core/text.ts';
import { cardPoints } from '../../../../games/jass/contracts.ts';
import type { Exercise } from '../../../lessons/course.ts';

export type Step<Move> = Pick<Exercise, 'task' | 'conclusion'> & {
  readonly script: readonly Move[];
  objection?(move: Move): Text;
};

export const TRUMPS = 'hearts';

/** The pack's names. French and German need the articles too, since they differ between packs. */
export function namesIn(pack: Pack) {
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

export function tricks(pack: Pack): readonly Step<Card>[] {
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
        `Your partner has led ${diamonds.en}. If you have a card of that suit, you must play it. That is called following suit. Tap yours.`,
        `Votre partenaire a joué ${diamonds.fr}. Si vous avez une carte de cette couleur, vous devez la jouer : c'est « fournir ». Touchez la vôtre.`,
        `Dein Partner hat ${diamonds.de} ausgespielt. Wer eine Karte dieser Farbe hat, muss sie angeben. Tippe auf deine.`,
      ),
      objection: () => keepTrumps(diamonds),
      conclusion: text(
        "The highest card of the suit led takes the trick: your partner's ace. Whoever takes a trick starts the next one.",
        "La plus forte carte de la couleur demandée fait le pli : l'as de votre partenaire. Celui qui fait un pli commence le suivant.",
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
        `Vous avez fait le pli : à vous d'entamer (de commencer le suivant), avec n'importe quelle carte. Essayez votre ${card('S8').fr}.`,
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
        `Une couleur bat toutes les autres : l'atout, ici ${hearts.fr}. Vous n'avez plus de ${diamonds.fr}. Coupez : jouez votre plus petit atout.`,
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
        "Le deuxième plus fort atout est le neuf. Un adversaire a encore l'as d'atout : capturez-le.",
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
            `You can do better: ${yourTen.en} is worth 10.`,
            `Vous pouvez faire mieux : ${yourTen.fr} en vaut 10.`,
            `Das geht besser: ${capitalised(yourTen).de} zählt 10.`,
          ),
        ),
      conclusion: text(
        "13 points for your team. Give points to your partner's tricks, and keep them out of the opponents'.",
        '13 points pour votre équipe. Mettez des points dans les plis de votre partenaire, pas dans ceux des adversaires.',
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
