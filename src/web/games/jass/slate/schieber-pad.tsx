import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Text } from '../../../../core/text.ts';
import type { Contract } from '../../../../games/jass/contracts.ts';
import {
  type JassOptions,
  multiplier,
  settingOf,
} from '../../../../games/jass/schieber/options.ts';
import { pointsOf } from '../../../../games/jass/schieber/report.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { contractName, roundName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { Sign } from '../score/contract.tsx';
import { words } from '../words.ts';
import { type Editor, Keypad, Pad, Toggle } from './pad.tsx';
import {
  asksContract,
  type SchieberOptions,
  type SchieberRound,
  schieber,
  withMelds,
} from './scoring/schieber.ts';
import { BOTH_TEAMS } from './scoring/scoring.ts';
import { slateWords } from './words.ts';

export type SchieberEditor = Editor<SchieberOptions, SchieberRound>;

interface ContractKeysProps {
  readonly options: JassOptions;
  readonly contract: Contract | undefined;
  readonly onPick: (contract: Contract) => void;
}

export function ContractKeys({ options, contract, onPick }: ContractKeysProps): VNode {
  return (
    <div class="slate-row slate-contracts">
      {settingOf(options).contracts.map((it) => (
        <Toggle key={it} pressed={it === contract} onPress={() => onPick(it)}>
          <Sign kind={it} />
          <span class="visually-hidden">{t(contractName(it, settings.value.pack))} </span>
          {`×${multiplier(options, it)}`}
        </Toggle>
      ))}
    </div>
  );
}

/** What the next tap on a team writes. The first two take a number. */
type Item = 'tricks' | 'melds' | 'stoeck' | 'match';

/** Melds add up, because both partners may have some. */
function withItem(round: SchieberRound, item: Item, team: Team, points: number): SchieberRound {
  if (item === 'melds') return withMelds(round, team, round.melds[team] + points);
  if (item === 'stoeck') return { ...round, stoeck: team };
  return { ...round, cards: { team, taken: item === 'match' ? item : points } };
}

/** Writes the round being played: a number, the contract if it matters, and whose number it is. */
export function RoundPad({ editor, index }: { editor: SchieberEditor; index: number }): VNode {
  const { options, entries, names, refuse } = editor;
  const [typed, setTyped] = useState('');
  const [item, setItem] = useState<Item>('tricks');
  const [picked, setPicked] = useState<Contract>();
  const stored = entries[index];
  const round: SchieberRound = stored ?? { contract: picked, melds: [0, 0] };
  const numeric = item === 'tricks' || item === 'melds';
  const lacksPoints = numeric && typed === '';
  const lacksContract = asksContract(options) && !round.contract;

  function write(team: Team): void {
    if (lacksPoints) refuse(slateWords.typeFirst);
    else if (lacksContract) refuse(slateWords.contractFirst);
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

  function toggle(wanted: Item): void {
    refuse();
    setItem(item === wanted ? 'tricks' : wanted);
  }

  /** What a tap on the team would add to its total. */
  function preview(team: Team): number | undefined {
    const next = withItem(round, item, team, Number(typed));
    if (lacksPoints || lacksContract || schieber.fault(options, [next])) return undefined;
    return pointsOf(options, next)[team] - pointsOf(options, round)[team];
  }

  useKeys({ arrowleft: () => write(0), arrowright: () => write(1) });
  const items: readonly Item[] = options.melds ? ['match', 'melds', 'stoeck'] : ['match'];
  const itemName = (it: Item): Text => (it === 'melds' ? words.meld : tallyNames[it]);
  const question = (
    <>
      <strong>{`${t(roundName)} ${index + 1}`}</strong>
      <br />
      {t(item === 'tricks' ? slateWords.whosePoints : itemName(item))}
    </>
  );
  return (
    <Pad editor={editor} question={question} typed={numeric ? typed : ''}>
      {asksContract(options) && (
        <ContractKeys options={options} contract={round.contract} onPick={pick} />
      )}
      <Keypad editor={editor} typed={numeric ? typed : ''} onType={type}>
        {items.map((it) => (
          <Toggle key={it} pressed={it === item} onPress={() => toggle(it)}>
            {t(itemName(it))}
          </Toggle>
        ))}
      </Keypad>
      <div class="slate-row">
        {BOTH_TEAMS.map((team) => (
          <button
            key={team}
            type="button"
            class="button button-primary"
            onClick={() => write(team)}
          >
            <span class="truncate">{t(itemAt(names, team))}</span>
            {preview(team) !== undefined && <span aria-hidden="true">+{preview(team)}</span>}
          </button>
        ))}
      </div>
    </Pad>
  );
}
