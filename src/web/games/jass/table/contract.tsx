import type { VNode } from 'preact';
import { capitalised } from '../../../../core/text.ts';
import { type Contract, isContract, trumpSuit } from '../../../../games/jass/contracts.ts';
import { type JassOptions, multiplier } from '../../../../games/jass/schieber/options.ts';
import { declarer, type JassMove } from '../../../../games/jass/schieber/state.ts';
import { callNames } from '../../../../games/jass/schieber/words.ts';
import { SuitSign } from '../../../cards/suit-sign.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import type { Controls } from '../../web-game.ts';
import { plateName } from '../../words.ts';
import type { JassScene } from '../scene.ts';
import { callInPack, words } from '../words.ts';
import { Figure, type Ranking } from './coaching.tsx';
import './contract.css';

interface ContractProps {
  readonly contract: Contract;
  readonly options: JassOptions;
}

/** A contract's sign on a scrap of card, where black and red read well in any theme. */
function ContractSign({ contract }: Pick<ContractProps, 'contract'>): VNode {
  const suit = trumpSuit(contract);
  return (
    <span class="contract-sign">
      {suit ? (
        <SuitSign suit={suit} pack={settings.value.pack} />
      ) : (
        <svg class="contract-arrow" viewBox="-12 -12 24 24" aria-hidden="true">
          <path
            d={
              contract === 'obenabe'
                ? 'M-8-10H8M0-5V10M-7 3l7 7 7-7'
                : 'M-8 10H8M0 5V-10M-7-3l7-7 7 7'
            }
          />
        </svg>
      )}
    </span>
  );
}

export function ContractName({ contract, options }: ContractProps): VNode {
  const factor = multiplier(options, contract);
  return (
    <span class="contract">
      <ContractSign contract={contract} />
      <span>
        {t(capitalised(callInPack(contract, settings.value.pack)))}
        {factor > 1 && `\u00a0×${factor}`}
      </span>
    </span>
  );
}

/** The contract being played, and whose choice it was. */
export function ContractBadge(scene: JassScene): VNode | null {
  const { round, options } = scene.view;
  if (!round.contract) return null;
  return (
    <p class="contract-badge">
      <ContractName contract={round.contract} options={options} />
      <span class="contract-by soft">{t(plateName(scene, declarer(round)))}</span>
    </p>
  );
}

interface ChooserProps {
  readonly options: JassOptions;
  readonly pushed: boolean;
  readonly controls: Controls<JassMove>;
  readonly ranking: Ranking;
}

export function ContractChooser({ options, pushed, controls, ranking }: ChooserProps): VNode {
  const { moves, play } = controls;
  const push = moves.includes('push') ? () => play('push') : undefined;
  useKeys({ p: push });
  return (
    <fieldset class="contract-chooser paper">
      <legend>{t(pushed ? words.chooseAfterPush : words.choose)}</legend>
      <div>
        {moves.filter(isContract).map((contract) => (
          <div key={contract} class="jass-call">
            <button type="button" class="button" onClick={() => play(contract)}>
              <ContractName contract={contract} options={options} />
            </button>
            <Figure ranking={ranking} move={contract} />
          </div>
        ))}
        {push && (
          <div class="jass-call jass-push">
            <Button
              look="primary"
              label={capitalised(callNames.push)}
              shortcut="p"
              onPress={push}
            />
            <Figure ranking={ranking} move="push" />
          </div>
        )}
      </div>
    </fieldset>
  );
}
