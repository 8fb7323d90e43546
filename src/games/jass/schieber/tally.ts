// A round of Schieber as it is written down, for the game and for a slate beside real cards.

import { sum } from '../../../core/statistics.ts';
import { type Text, text } from '../../../core/text.ts';
import { type Contract, trumpSuit } from '../contracts.ts';
import { MATCH_POINTS, splitPoints, type Taken, whyNotTaken } from '../points.ts';
import type { ByTeam, Team } from '../tricks.ts';
import { STOECK_POINTS } from './melds.ts';
import { type JassOptions, multiplier, settingOf } from './options.ts';
import type { Tally } from './state.ts';

/** A round as the players at a real table report it. */
export interface Report {
  readonly contract: Contract;
  /** The team that counted its cards. The other one has the rest. */
  readonly team: Team;
  readonly taken: Taken;
  readonly melds?: ByTeam<number> | undefined;
  readonly stoeck?: Team | undefined;
}

export function talliesOf(options: JassOptions, report: Report): ByTeam<Tally> {
  const { team: counter, taken, melds = [0, 0], stoeck } = report;
  const tally = (team: Team): Tally => ({
    tricks: splitPoints(counter, taken)[team],
    melds: melds[team],
    stoeck: stoeck === team ? STOECK_POINTS : 0,
    match: taken === 'match' && team === counter && options.matchBonus ? MATCH_POINTS : 0,
  });
  return [tally(0), tally(1)];
}

/** What each team writes: the multiplier applies to everything. */
export function roundPoints(
  options: JassOptions,
  contract: Contract,
  [first, second]: ByTeam<Tally>,
): ByTeam<number> {
  const total = (tally: Tally): number => sum(Object.values(tally)) * multiplier(options, contract);
  return [total(first), total(second)];
}

const words = {
  notPlayed: text(
    'these rules do not have that contract',
    'ces règles ne connaissent pas ce contrat',
    'diese Regeln kennen diese Spielart nicht',
  ),
  noMelds: text(
    'this game is played without melds and Stöck',
    'cette partie se joue sans annonces ni stöck',
    'dieses Spiel geht ohne Weis und Stöck',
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
  const { contract, taken, melds = [0, 0], stoeck } = report;
  if (!settingOf(options).contracts.includes(contract)) return words.notPlayed;
  const impossible = melds.find((points) => !canMeld(points));
  if (impossible !== undefined) return words.noSuchMelds(impossible);
  if (!options.melds && (sum(melds) > 0 || stoeck !== undefined)) return words.noMelds;
  if (!options.sharedMelds && melds.every((points) => points > 0)) return words.bothMeld;
  if (stoeck !== undefined && !trumpSuit(contract)) return words.noStoeck;
  return taken === 'match' ? undefined : whyNotTaken(taken);
}
