// Scores a round of Schieber that was played with real cards, from what its players report.

import { sum } from '../../../core/statistics.ts';
import { type Text, text } from '../../../core/text.ts';
import { type Contract, trumpSuit } from '../contracts.ts';
import { type CountedCards, MATCH_POINTS, splitPoints, whyNotTaken } from '../points.ts';
import { type ByTeam, byTeam, type Team } from '../tricks.ts';
import { STOECK_POINTS } from './melds.ts';
import { type JassOptions, multiplier, settingOf } from './options.ts';

export interface Report {
  /** Left out where all contracts count alike, since the players are not asked for it. */
  readonly contract?: Contract | undefined;
  readonly melds: ByTeam<number>;
  readonly stoeck?: Team | undefined;
  /** Left out while the round is being played. */
  readonly cards?: CountedCards | undefined;
}

/** The multiplier that all contracts share, unless they differ. */
export function commonMultiplier(options: JassOptions): number | undefined {
  const [first, ...others] = settingOf(options).contracts.map((it) => multiplier(options, it));
  return others.every((it) => it === first) ? first : undefined;
}

/** A round without a contract counts once if different multipliers are turned on later. */
export function multiplierOf(options: JassOptions, { contract }: Partial<Report>): number {
  return contract ? multiplier(options, contract) : (commonMultiplier(options) ?? 1);
}

/** What each team scores. The multiplier applies to everything. */
export function pointsOf(options: JassOptions, report: Report): ByTeam<number> {
  const { melds, stoeck, cards } = report;
  return byTeam((team) => {
    const match = options.matchBonus && cards?.taken === 'match' && cards.team === team;
    const bonuses = (stoeck === team ? STOECK_POINTS : 0) + (match ? MATCH_POINTS : 0);
    const tricks = cards ? splitPoints(cards)[team] : 0;
    return (tricks + melds[team] + bonuses) * multiplierOf(options, report);
  });
}

const words = {
  notPlayed: text(
    'these rules do not have that contract',
    "ce contrat n'existe pas dans ces règles",
    'diese Spielart gibt es in diesen Regeln nicht',
  ),
  noMelds: text(
    'this game is played without melds and Stöck',
    'cette partie se joue sans annonces ni stöck',
    'diese Partie wird ohne Weis und Stöck gespielt',
  ),
  bothMeld: text(
    'only the team with the best meld scores its melds',
    "seule l'équipe qui a la plus forte annonce marque les siennes",
    'nur das Team mit dem besten Weis schreibt',
  ),
  noStoeck: text(
    'there is no Stöck without a trump suit',
    "il n'y a pas de stöck sans atout",
    'ohne Trumpf gibt es keine Stöck',
  ),
  noSuchMelds: (points: number): Text =>
    text(
      `no melds add up to ${points}`,
      `aucune combinaison d'annonces ne fait ${points}`,
      `kein Weis ergibt zusammen ${points}`,
    ),
};

/** Two runs of nine. */
const MOST_MELD_POINTS = 600;

/** Every meld is worth 20 or a multiple of 50. */
function canMeld(points: number): boolean {
  const inRange = points >= 0 && points <= MOST_MELD_POINTS;
  return inRange && points % 10 === 0 && points !== 10 && points !== 30;
}

/** Why a round cannot have gone as reported, if that is so. */
export function whyNotReported(options: JassOptions, report: Report): Text | undefined {
  const { contract, cards, melds, stoeck } = report;
  if (contract && !settingOf(options).contracts.includes(contract)) return words.notPlayed;
  const impossible = melds.find((points) => !canMeld(points));
  if (impossible !== undefined) return words.noSuchMelds(impossible);
  if (!options.melds && (sum(melds) > 0 || stoeck !== undefined)) return words.noMelds;
  if (!options.sharedMelds && melds.every((points) => points > 0)) return words.bothMeld;
  if (stoeck !== undefined && contract && !trumpSuit(contract)) return words.noStoeck;
  return cards && whyNotTaken(cards.taken);
}
