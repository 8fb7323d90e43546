import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { sum } from '../../../../core/statistics.ts';
import { labelled, verbatim } from '../../../../core/text.ts';
import type { Contract } from '../../../../games/jass/contracts.ts';
import { fields, type JassOptions, settingOf } from '../../../../games/jass/schieber/options.ts';
import { multiplierOf, pointsOf, whyNotReported } from '../../../../games/jass/schieber/report.ts';
import type { Tally } from '../../../../games/jass/schieber/state.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import { BOTH_TEAMS, type Team } from '../../../../games/jass/tricks.ts';
import { contractName, labels, roundName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import { SchieberOptionsForm } from '../options.tsx';
import { chalkSide, goalOf, TeamSlate } from '../score/chalk-slate.tsx';
import { Sign } from '../score/contract.tsx';
import { ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import { cardLines, FieldTable, PointsInput, Toggle, teamLine } from './controls.tsx';
import type { Editor, RoundFieldsProps, SlateForm } from './form.ts';
import { Keypad, Pad, PadArea } from './pad.tsx';
import {
  asksContract,
  hillField,
  type SchieberOptions,
  type SchieberRound,
  stepsOf,
  withMelds,
} from './scoring/schieber.ts';
import { slateWords } from './words.ts';

type SchieberEditor = Editor<SchieberOptions, SchieberRound>;

/** The chalk slate. Under it stand the hill prize, and the melds and Stöck of the round being played. */
function Board(editor: SchieberEditor): VNode {
  const { options, entries, names, counted, hillPrize } = editor;
  const [listed, setListed] = useState(false);
  const index = entries.filter(({ cards }) => cards).length;
  const steps = stepsOf(options, entries);
  const sides = BOTH_TEAMS.map((team) =>
    chalkSide(
      itemAt(names, team),
      steps.map(({ points }) => points[team]),
    ),
  );
  const goal = goalOf(options, editor.result || editor.question ? counted : index + 1);
  const list = (): void => setListed(true);
  useKeys({ s: list });

  const { melds = [0, 0], stoeck } = (index < counted && entries[index]) || {};
  const chip = (team: Team, what: string): VNode => (
    <button key={`${team} ${what}`} type="button" onClick={() => editor.correct(index)}>
      {t(labelled(itemAt(names, team), verbatim(what)))}
      <span class="visually-hidden">, {t(slateWords.correctRound(index + 1))}</span>
    </button>
  );
  return (
    <>
      <div class="slate-cloth cloth">
        <div class="slate-stand">
          <button type="button" onClick={list}>
            <TeamSlate sides={sides} goal={goal} />
          </button>
          <Button look="icon" icon="history" label={slateWords.rounds} onPress={list} />
        </div>
        <div class="slate-chips">
          {hillPrize && <span>{t(hillPrize)}</span>}
          {BOTH_TEAMS.map(
            (team) => melds[team] > 0 && chip(team, `${t(labels.meld)} ${melds[team]}`),
          )}
          {stoeck !== undefined && chip(stoeck, t(tallyNames.stoeck))}
        </div>
      </div>
      <PadArea editor={editor}>
        <RoundPad key={index} editor={editor} index={index} />
      </PadArea>
      {listed && <RoundsDialog editor={editor} onClose={() => setListed(false)} />}
    </>
  );
}

/** Lists the rounds, so that one can be picked for a correction. */
function RoundsDialog({ editor, onClose }: { editor: SchieberEditor; onClose(): void }): VNode {
  const { options, entries, names, totals, counted } = editor;
  const steps = stepsOf(options, entries);
  function correct(index: number): void {
    onClose();
    editor.correct(index);
  }
  const lines = entries.map((round, index) => ({
    label: (
      <button type="button" class="button slate-round" onClick={() => correct(index)}>
        {`${t(roundName)} ${index + 1} `}
        {asksContract(options) && <ContractSign options={options} contract={round.contract} />}
      </button>
    ),
    cells: BOTH_TEAMS.map((team) => {
      if (index >= counted) return <s key={team}>{pointsOf(options, round)[team]}</s>;
      return sum(steps.map((step) => (step.index === index ? step.points[team] : 0)));
    }),
  }));
  const sums = [{ label: t(labels.total), cells: totals }];
  return (
    <Dialog title={slateWords.rounds} onClose={onClose}>
      {entries.length > 0 && <p>{t(slateWords.correct)}</p>}
      <ScoreTable corner={t(roundName)} columns={names} lines={lines} sums={sums} />
      {counted < entries.length && <p>{t(slateWords.endsEarlier(counted))}.</p>}
      <p class="soft">{t(words.slateKey)}</p>
    </Dialog>
  );
}

interface ContractProps {
  readonly options: JassOptions;
  readonly contract: Contract | undefined;
}

function ContractSign({ options, contract }: ContractProps): VNode {
  const name = contract ? contractName(contract, settings.value.pack) : slateWords.noContract;
  return (
    <>
      <Sign kind={contract ?? 'other'} />
      <span class="visually-hidden">{t(name)} </span>×{multiplierOf(options, { contract })}
    </>
  );
}

function ContractKeys(props: ContractProps & { onPick(contract: Contract): void }): VNode {
  return (
    <div class="slate-row slate-contracts">
      {settingOf(props.options).contracts.map((it) => (
        <Toggle key={it} pressed={it === props.contract} onPress={() => props.onPick(it)}>
          <ContractSign options={props.options} contract={it} />
        </Toggle>
      ))}
    </div>
  );
}

/** Adds an item to a round. Melds add up, because both partners may have some. */
function withItem(
  round: SchieberRound,
  item: keyof Tally,
  team: Team,
  points: number,
): SchieberRound {
  if (item === 'melds') return withMelds(round, team, round.melds[team] + points);
  if (item === 'stoeck') return { ...round, stoeck: team };
  return { ...round, cards: { team, taken: item === 'match' ? item : points } };
}

/** Writes the round being played: a number, the contract if it matters, and whose number it is. */
function RoundPad({ editor, index }: { editor: SchieberEditor; index: number }): VNode {
  const { options, entries, names, refuse } = editor;
  const [typed, setTyped] = useState('');
  // What the next tap on a team writes.
  const [item, setItem] = useState<keyof Tally>('tricks');
  const [picked, setPicked] = useState<Contract>();
  const stored = entries[index];
  const round: SchieberRound = stored ?? { contract: picked, melds: [0, 0] };
  const numeric = item === 'tricks' || item === 'melds';
  const missing =
    (numeric && typed === '' && slateWords.typeFirst) ||
    (asksContract(options) && !round.contract && slateWords.contractFirst);

  function write(team: Team): void {
    if (missing) refuse(missing);
    else if (editor.write(index, withItem(round, item, team, Number(typed)))) {
      setTyped('');
      setItem('tricks');
    }
  }

  function pick(contract: Contract): void {
    refuse();
    setPicked(contract);
    if (stored) editor.write(index, { ...stored, contract });
  }

  function type(digits: string): void {
    setTyped(digits);
    if (!numeric) setItem('tricks');
  }

  function toggle(wanted: keyof Tally): void {
    refuse();
    setItem(item === wanted ? 'tricks' : wanted);
  }

  /** A team's button also shows what a tap would add to its total. */
  function teamButton(team: Team): VNode {
    const next = withItem(round, item, team, Number(typed));
    const gain = pointsOf(options, next)[team] - pointsOf(options, round)[team];
    return (
      <button key={team} type="button" class="button button-primary" onClick={() => write(team)}>
        <span class="truncate">{t(itemAt(names, team))}</span>
        {!missing && !whyNotReported(options, next) && <span aria-hidden="true">+{gain}</span>}
      </button>
    );
  }

  useKeys({ arrowleft: () => write(0), arrowright: () => write(1) });
  const items = options.melds ? (['match', 'melds', 'stoeck'] as const) : (['match'] as const);
  const prompt = (
    <>
      <strong>{item === 'tricks' ? `${t(roundName)} ${index + 1}` : t(ITEM_NAMES[item])}</strong>
      {t(numeric ? slateWords.whosePoints : slateWords.whichTeam)}
    </>
  );
  return (
    <Pad editor={editor} prompt={prompt} typed={numeric ? typed : ''}>
      {asksContract(options) && (
        <ContractKeys options={options} contract={round.contract} onPick={pick} />
      )}
      <Keypad editor={editor} typed={numeric ? typed : ''} onType={type}>
        {items.map((it) => (
          <Toggle key={it} pressed={it === item} onPress={() => toggle(it)}>
            {t(ITEM_NAMES[it])}
          </Toggle>
        ))}
      </Keypad>
      <div class="slate-row">{BOTH_TEAMS.map(teamButton)}</div>
    </Pad>
  );
}

const ITEM_NAMES = { ...tallyNames, melds: labels.meld };

function RoundFields(props: RoundFieldsProps<SchieberOptions, SchieberRound>): VNode {
  const { options, names, round, change } = props;
  const { contract, cards, stoeck } = round;
  const meldInput = (team: Team, label: string): VNode => (
    <PointsInput
      label={label}
      value={round.melds[team]}
      onChange={(points = 0) => change(withMelds(round, team, points))}
    />
  );
  const toggleStoeck = (team: Team): void => change({ stoeck: team === stoeck ? undefined : team });
  const lines = cards ? cardLines(cards, (cards) => change({ cards })) : [];
  if (options.melds) {
    lines.push([labels.meld, meldInput], teamLine(tallyNames.stoeck, stoeck, toggleStoeck));
  }
  return (
    <>
      {(asksContract(options) || contract) && (
        <ContractKeys {...{ options, contract }} onPick={(contract) => change({ contract })} />
      )}
      <FieldTable names={names} lines={lines} />
    </>
  );
}

const { melds, sharedMelds, matchBonus } = fields;
const houseRules = { hill: hillField, melds, sharedMelds, matchBonus };

export const schieber: SlateForm<SchieberOptions, SchieberRound> = {
  Board,
  RoundFields,
  OptionsForm: (props) => <SchieberOptionsForm {...props} houseRules={houseRules} />,
};
