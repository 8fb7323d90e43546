import { InputError } from '../../../core/errors.ts';
import { type Fact, percentage } from '../../../core/figures.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { allowedActions, shapeOf } from '../../../games/blackjack/casino/hand.ts';
import {
  fullShoe,
  type Table,
  tableFields,
  tableOf,
} from '../../../games/blackjack/casino/table.ts';
import { readFromShoe } from '../../../games/blackjack/odds/notation.ts';
import {
  casinoOdds,
  type HandOdds,
  simpleOdds,
  tableOdds,
} from '../../../games/blackjack/odds/odds.ts';
import { hasPeeked, ranked } from '../../../games/blackjack/odds/round.ts';
import { gainText, winChance } from '../../../games/blackjack/odds/words.ts';
import { wantsCasino } from '../../../games/blackjack/options.ts';
import { points } from '../../../games/blackjack/score.ts';
import { decisionName, moveNames, tableName, tableText } from '../../../games/blackjack/words.ts';
import type { Context } from '../../cli/command.ts';
import { fitted, print, printJson } from '../../io/output.ts';
import { factLines } from '../../io/report.ts';
import { upField } from './commands.ts';

interface OddsOptions extends Table {
  readonly hand: string | undefined;
  readonly up: string | undefined;
  readonly seen: string | undefined;
  readonly json: boolean;
}

interface Answer {
  readonly json: object;
  readonly lines: readonly Text[];
  readonly facts?: readonly Fact[];
}

const words = {
  handAndUp: text(
    'in the casino, --hand needs exactly one card for --up, and --up needs --hand',
    'au casino, --hand demande exactement une carte pour --up, et --up demande --hand',
    'im Casino braucht --hand genau eine Karte für --up, und --up braucht --hand',
  ),
  thin: text(
    'Split hands could use up this shoe, so the value of a split is an estimate.',
    "Des mains séparées pourraient épuiser ce sabot : la valeur d'une séparation est une estimation.",
    'Geteilte Hände könnten diesen Schlitten leeren; der Wert des Teilens ist daher geschätzt.',
  ),
  peeked: text(
    'The dealer has checked, and has no blackjack.',
    "Le croupier a vérifié : il n'a pas de blackjack.",
    'Der Dealer hat nachgesehen und keinen Blackjack.',
  ),
  notPeeked: text(
    'The dealer has yet to check for blackjack.',
    "Le croupier n'a pas encore vérifié s'il a un blackjack.",
    'Der Dealer hat noch nicht nachgesehen, ob er Blackjack hat.',
  ),
  sideBet(gain: number): Text {
    const { en, fr, de } = percentage(gain, { digits: 6, signed: true });
    return text(
      `${en} of the side bet`,
      `${fr} de la mise d'assurance`,
      `${de} des Versicherungseinsatzes`,
    );
  },
  bestPlay: ({ en, fr, de }: Text): Text =>
    text(`With best play: ${en}`, `En jouant au mieux : ${fr}`, `Bei bestem Spiel: ${de}`),
  best: text('best', 'meilleur choix', 'am besten'),
};

function choices({ actions, best }: HandOdds, write: (value: number) => Text): Fact[] {
  return ranked(actions).map(([action, value]) => [
    moveNames[action],
    compose((it) => write(value)[it] + (action === best ? `  ← ${words.best[it]}` : '')),
  ]);
}

function simpleAnswer({ hand = '', seen = '' }: OddsOptions): Answer {
  const [held = [], out = []] = readFromShoe([hand, seen], fullShoe(1));
  const odds = simpleOdds(held, out);
  const write = (chance: number): Text => winChance(chance, 8);
  if (held.length > 0) return { json: odds, lines: [], facts: choices(odds, write) };
  const win = odds.actions[odds.best] ?? 0;
  return { json: { win }, lines: [words.bestPlay(write(win))] };
}

function casinoAnswer(options: OddsOptions): Answer {
  const table = tableOf(options);
  const typed = [options.hand ?? '', options.up ?? '', options.seen ?? ''];
  const [hand = [], ups = [], seen = []] = readFromShoe(typed, fullShoe(table.decks));
  const [up] = ups;
  if (ups.length !== Math.min(1, hand.length)) throw new InputError(words.handAndUp);
  const write = (gain: number): Text => gainText(gain, 6);
  if (!up) {
    const odds = tableOdds(table, seen);
    const notes = odds.exact ? [] : [words.thin];
    return { json: odds, lines: [tableName(table), ...notes, words.bestPlay(write(odds.ev))] };
  }
  const odds = casinoOdds({ hand, up, seen }, table);
  const open = allowedActions(shapeOf(hand.map(points)), table);
  const peek = hasPeeked(table, open) ? words.peeked : words.notPeeked;
  const notes = [
    ...(odds.exact ? [] : [words.thin]),
    ...(table.holeCard && [1, 10].includes(points(up)) ? [peek] : []),
  ];
  const lines = [tableName(table), ...notes, decisionName({ cards: hand, up: points(up), open })];
  const insurance: Fact[] =
    odds.insurance === undefined ? [] : [[tableText.insurance, words.sideBet(odds.insurance)]];
  return { json: odds, lines, facts: [...choices(odds, write), ...insurance] };
}

export async function run(options: OddsOptions, { given, language }: Context): Promise<void> {
  const casino = wantsCasino(given, { ...tableFields, up: upField });
  const { json, lines, facts = [] } = casino ? casinoAnswer(options) : simpleAnswer(options);
  if (options.json) printJson(json);
  else print(...fitted(lines.map((line) => line[language])), ...factLines(facts, language));
}
