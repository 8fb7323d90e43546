// What a correction shows of a round in each form: all that was written, ready to be changed.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Text } from '../../../../core/text.ts';
import type { DifferenzlerOptions } from '../../../../games/jass/differenzler/options.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { splitPoints } from '../../../../games/jass/points.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { t } from '../../../shell/settings.ts';
import { sheetWords } from '../coiffeur/sheet.tsx';
import { words } from '../words.ts';
import { rowLabel } from './club-rows.tsx';
import { PointsInput, Select } from './inputs.tsx';
import { Toggle } from './pad.tsx';
import { ContractKeys } from './schieber-pad.tsx';
import type { ClubSheet, CoiffeurRound } from './scoring/coiffeur.ts';
import { allTaken, type DifferenzlerRound } from './scoring/differenzler.ts';
import {
  asksContract,
  type SchieberOptions,
  type SchieberRound,
  withMelds,
} from './scoring/schieber.ts';
import { BOTH_TEAMS, type CountedCards } from './scoring/scoring.ts';
import { HIDDEN, slateWords } from './words.ts';

export interface RoundFieldsProps<Options, Round> {
  readonly options: Options;
  readonly names: readonly Text[];
  /** The round as it stands in the dialog. A box without a number holds `NaN`. */
  readonly round: Round;
  readonly onChange: (round: Round) => void;
}

/** A column for each team or player. Its children are `Line`s. */
function Columns(props: { names: readonly Text[]; children: ComponentChildren }): VNode {
  return (
    <div class="slate-columns" style={{ '--sides': props.names.length }}>
      <span />
      {props.names.map((name, side) => (
        <strong key={side} class="jass-column">
          {t(name)}
        </strong>
      ))}
      {props.children}
    </div>
  );
}

interface LineProps<Side extends number> {
  readonly heading: Text;
  readonly sides: readonly Side[];
  readonly names: readonly Text[];
  /** Draws one side's control, with the label that it needs for screen readers. */
  readonly control: (side: Side, label: string) => ComponentChildren;
}

function Line<Side extends number>({ heading, sides, names, control }: LineProps<Side>): VNode {
  return (
    <>
      <span>{t(heading)}</span>
      {sides.map((side) => (
        <div key={side}>{control(side, `${t(heading)}, ${t(itemAt(names, side))}`)}</div>
      ))}
    </>
  );
}

interface TeamLineProps {
  readonly heading: Text;
  readonly names: readonly Text[];
  readonly team: Team | undefined;
  readonly onPress: (team: Team) => void;
}

/** Something that one of the two teams has. */
function TeamLine({ team: chosen, onPress, ...line }: TeamLineProps): VNode {
  const toggle = (team: Team, label: string): VNode => (
    <Toggle label={label} pressed={team === chosen} onPress={() => onPress(team)}>
      {team === chosen ? '✓' : ''}
    </Toggle>
  );
  return <Line {...line} sides={BOTH_TEAMS} control={toggle} />;
}

interface CardLinesProps {
  readonly names: readonly Text[];
  readonly cards: CountedCards;
  readonly onChange: (cards: CountedCards) => void;
}

/** Either team's card points can be typed, and the other team's follow. */
function CardLines({ names, cards, onChange }: CardLinesProps): VNode {
  const points = splitPoints(cards);
  const matched = cards.taken === 'match' ? cards.team : undefined;
  const input = (team: Team, label: string): VNode => (
    <PointsInput
      label={label}
      value={points[team] < 0 ? undefined : points[team]}
      onChange={(taken = Number.NaN) => onChange({ team, taken })}
    />
  );
  return (
    <>
      <Line heading={slateWords.cardPoints} names={names} sides={BOTH_TEAMS} control={input} />
      <TeamLine
        heading={tallyNames.match}
        names={names}
        team={matched}
        onPress={(team) => onChange({ team, taken: team === matched ? points[team] : 'match' })}
      />
    </>
  );
}

export function SchieberFields(props: RoundFieldsProps<SchieberOptions, SchieberRound>): VNode {
  const { options, names, round, onChange } = props;
  const change = (changes: Partial<SchieberRound>): void => onChange({ ...round, ...changes });
  const meldInput = (team: Team, label: string): VNode => (
    <PointsInput
      label={label}
      value={round.melds[team]}
      onChange={(points = 0) => onChange(withMelds(round, team, points))}
    />
  );
  return (
    <>
      {(asksContract(options) || round.contract) && (
        <ContractKeys
          options={options}
          contract={round.contract}
          onPick={(contract) => change({ contract })}
        />
      )}
      <Columns names={names}>
        {round.cards && (
          <CardLines names={names} cards={round.cards} onChange={(cards) => change({ cards })} />
        )}
        {options.melds && (
          <>
            <Line heading={words.meld} names={names} sides={BOTH_TEAMS} control={meldInput} />
            <TeamLine
              heading={tallyNames.stoeck}
              names={names}
              team={round.stoeck}
              onPress={(team) => change({ stoeck: team === round.stoeck ? undefined : team })}
            />
          </>
        )}
      </Columns>
    </>
  );
}

export function CoiffeurFields(props: RoundFieldsProps<ClubSheet, CoiffeurRound>): VNode {
  const { options, names, round, onChange } = props;
  const change = (changes: Partial<CoiffeurRound>): void => onChange({ ...round, ...changes });
  return (
    <>
      <Select
        label={t(sheetWords.row)}
        values={[...options.rows.keys()]}
        nameOf={(row) => rowLabel(itemAt(options.rows, row))}
        value={round.row}
        onChange={(row) => change({ row })}
      />
      <Columns names={names}>
        <TeamLine
          heading={slateWords.chosenBy}
          names={names}
          team={round.team}
          onPress={(team) => change({ team })}
        />
        <CardLines names={names} cards={round.cards} onChange={(cards) => change({ cards })} />
      </Columns>
    </>
  );
}

export function DifferenzlerFields(
  props: RoundFieldsProps<DifferenzlerOptions, DifferenzlerRound>,
): VNode {
  const { options, names, round, onChange } = props;
  const [original] = useState(round);
  const taken = allTaken(round);

  function control(list: 'predictions' | 'taken', seat: number, label: string): ComponentChildren {
    const written = original[list][seat] ?? undefined;
    const rest = taken?.[seat] ?? Number.NaN;
    if (written === undefined) {
      return (
        taken && <small class="soft">{`${t(slateWords.rest)} ${rest >= 0 ? rest : '–'}`}</small>
      );
    }
    // A secret prediction is not shown, and stays as it is unless another is typed.
    const secret = list === 'predictions' && !options.open && !taken;
    const whenEmpty = secret ? written : Number.NaN;
    return (
      <PointsInput
        label={label}
        value={secret ? undefined : (round[list][seat] ?? undefined)}
        placeholder={secret ? HIDDEN : ''}
        onChange={(points = whenEmpty) =>
          onChange({ ...round, [list]: round[list].with(seat, points) })
        }
      />
    );
  }

  const line = { names, sides: [...names.keys()] };
  return (
    <Columns names={names}>
      <Line
        {...line}
        heading={headings.prediction}
        control={(...at) => control('predictions', ...at)}
      />
      <Line {...line} heading={headings.taken} control={(...at) => control('taken', ...at)} />
    </Columns>
  );
}
