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
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import type { Team } from '../../../../games/jass/tricks.ts';
import { contractName, roundName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { useKeys } from '../../../ui/keyboard.ts';
import { Sign } from '../score/contract.tsx';
import { words } from '../words.ts';
import { type Editor, Keypad, Pad, Toggle } from './pad.tsx';
import {
  pointsOf,
  type SchieberRound,
  schieber,
  withMelds,
  withRound,
} from './scoring/schieber.ts';
import { BOTH_TEAMS } from './scoring/scoring.ts';
import { slateWords } from './words.ts';

/** Where all contracts count alike, nobody is made to name one. */
export function asksContract(options: JassOptions): boolean {
  return new Set(settingOf(options).contracts.map((it) => multiplier(options, it))).size > 1;
}

/** Stands in where none is named. Every set of rules has it, and counts it once. */
const ANY_TRUMP = 'hearts';

/** What the next tap on a team writes. The first two take a number. */
type Item = 'tricks' | 'melds' | 'stoeck' | 'match';

function withItem(round: SchieberRound, item: Item, team: Team, points: number): SchieberRound {
  if (item === 'melds') return withMelds(round, team, round.melds[team] + points);
  if (item === 'stoeck') return { ...round, stoeck: team };
  return { ...round, cards: { team, taken: item === 'match' ? item : points }, first: undefined };
}

interface RoundPadProps {
  readonly editor: Editor<JassOptions, SchieberRound>;
  /** The round being played, or one that is corrected. */
  readonly index: number;
  /** Given in a correction. */
  readonly onClose?: () => void;
}

/** A number, the contract if it matters, and the team whose number it is. */
export function RoundPad({ editor, index, onClose }: RoundPadProps): VNode {
  const { options, entries, names, refuse } = editor;
  const [typed, setTyped] = useState('');
  const [item, setItem] = useState<Item>('tricks');
  const [picked, setPicked] = useState<Contract>();
  const { contracts } = settingOf(options);
  const stored = entries[index];
  const contract = stored?.contract ?? (asksContract(options) ? picked : ANY_TRUMP);
  const round: SchieberRound | undefined = stored ?? (contract && { contract, melds: [0, 0] });
  const numeric = item === 'tricks' || item === 'melds';
  const ready = !numeric || typed !== '';

  const replace = (next: SchieberRound): boolean => editor.write(withRound(entries, index, next));

  function write(team: Team): void {
    if (!ready) refuse(slateWords.typeFirst);
    else if (!round) refuse(slateWords.contractFirst);
    else if (replace(withItem(round, item, team, Number(typed)))) {
      setTyped('');
      setItem('tricks');
      if (item === 'tricks' || item === 'match') onClose?.();
    }
  }

  function pick(contract: Contract): void {
    refuse();
    setPicked(contract);
    if (stored) replace({ ...stored, contract });
  }

  function type(digits: string): void {
    setTyped(digits);
    if (!numeric) setItem('tricks');
  }

  function toggle(wanted: Item): void {
    refuse();
    setItem(item === wanted ? 'tricks' : wanted);
  }

  /** What a tap on the team would give it for this round. */
  function preview(team: Team): number | undefined {
    const next = round && ready ? withItem(round, item, team, Number(typed)) : undefined;
    if (!round || !next || schieber.fault(options, [next])) return undefined;
    return pointsOf(options, next)[team] - (onClose ? 0 : pointsOf(options, round)[team]);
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
    <Pad editor={editor} question={question} typed={numeric ? typed : ''} onClose={onClose}>
      {asksContract(options) && (
        <div class="slate-row slate-contracts">
          {contracts.map((it) => (
            <Toggle key={it} pressed={it === contract} onPress={() => pick(it)}>
              <Sign kind={it} />
              <span class="visually-hidden">{t(contractName(it, settings.value.pack))} </span>
              {`×${multiplier(options, it)}`}
            </Toggle>
          ))}
        </div>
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
            <span class="plate-name">{t(itemAt(names, team))}</span>
            {preview(team) !== undefined && <span aria-hidden="true">+{preview(team)}</span>}
          </button>
        ))}
      </div>
    </Pad>
  );
}
