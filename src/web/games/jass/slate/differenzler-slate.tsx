import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import type { DifferenzlerOptions } from '../../../../games/jass/differenzler/options.ts';
import { lowestSeats } from '../../../../games/jass/differenzler/scoring.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { seatsFrom } from '../../../../games/jass/tricks.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Difference } from '../differenzler/sheet.tsx';
import { type ScoreLine, ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import { type Editor, Keypad, Pad, PadArea } from './pad.tsx';
import { Cell, Paper } from './paper.tsx';
import { allTaken, type DifferenzlerRound, differencesOf } from './scoring/differenzler.ts';
import { HIDDEN, slateWords } from './words.ts';

type DifferenzlerEditor = Editor<DifferenzlerOptions, DifferenzlerRound>;

const LISTS = ['predictions', 'taken'] as const;
const HEADINGS = { predictions: headings.prediction, taken: headings.taken };

/** One number of one round. */
interface Place {
  readonly index: number;
  readonly list: (typeof LISTS)[number];
  readonly seat: Seat;
}

function roundAt({ options, entries }: DifferenzlerEditor, index: number): DifferenzlerRound {
  const nothing = Array<null>(options.players).fill(null);
  return entries[index] ?? { predictions: nothing, taken: nothing };
}

/** What is due: the predictions from forehand round the table, then the points in the same order. */
function nextPlace(editor: DifferenzlerEditor): Place | undefined {
  const { players, rounds } = editor.options;
  const index = editor.entries.filter(allTaken).length;
  if (index >= rounds) return undefined;
  return LISTS.flatMap((list) =>
    seatsFrom(index % players, players).map((seat) => ({ index, list, seat })),
  ).find((place) => isEmpty(editor, place));
}

function isEmpty(editor: DifferenzlerEditor, { index, list, seat }: Place): boolean {
  const round = roundAt(editor, index);
  return !allTaken(round) && round[list][seat] === null;
}

/** The pad asks for each number in turn, so the phone can go round the table. */
export function DifferenzlerSlate(editor: DifferenzlerEditor): VNode {
  const { options, entries, names, standing, question } = editor;
  const [picked, setPicked] = useState<Place>();
  const due = question ? undefined : nextPlace(editor);
  const chosen =
    picked && picked.index === due?.index && isEmpty(editor, picked) ? picked : undefined;
  const place = chosen ?? due;
  const count = due ? due.index + 1 : entries.length;

  function select(at: Place): void {
    editor.refuse();
    if (isEmpty(editor, at) && at.index === due?.index) setPicked(at);
    else editor.correct(at.index);
  }

  const cell = (at: Place, content: VNode | string | number | null | undefined): VNode => (
    <Cell
      label={`${t(roundName)} ${at.index + 1}, ${t(itemAt(names, at.seat))}, ${t(HEADINGS[at.list])}`}
      selected={at.index === place?.index && at.list === place.list && at.seat === place.seat}
      struck={at.index >= standing.counted && at.index < entries.length}
      onPress={() => select(at)}
    >
      {content}
    </Cell>
  );

  /** A finished round is one line of differences. The round being played shows its numbers. */
  function linesOf(index: number): ScoreLine[] {
    const round = roundAt(editor, index);
    const [taken, differences] = [allTaken(round), differencesOf(options, round)];
    if (taken) {
      const cells = round.predictions.map((prediction, seat) =>
        cell(
          { index, list: 'predictions', seat },
          <Difference
            written={differences?.[seat]}
            taken={taken[seat]}
            prediction={prediction ?? undefined}
          />,
        ),
      );
      return [{ label: index + 1, cells }];
    }
    const hidden = (
      <span role="img" aria-label={t(slateWords.hidden)}>
        {HIDDEN}
      </span>
    );
    const shown = {
      predictions: round.predictions.map((it) => (!options.open && it !== null ? hidden : it)),
      taken: round.taken,
    };
    return LISTS.map((list) => ({
      label: <small>{t(HEADINGS[list])}</small>,
      cells: shown[list].map((content, seat) => cell({ index, list, seat }, content)),
    }));
  }

  const leaders = entries.some(allTaken) ? lowestSeats(standing.totals) : [];
  return (
    <>
      <Paper>
        <ScoreTable
          corner={<small>{t(roundName)}</small>}
          columns={names}
          lines={Array.from({ length: count }, (_, index) => linesOf(index)).flat()}
          sums={[
            {
              label: <small>{t(words.total)}</small>,
              cells: standing.totals.map((total, seat) => (
                <span key={seat} data-leads={leaders.includes(seat)}>
                  {total}
                </span>
              )),
            },
          ]}
        />
      </Paper>
      <PadArea editor={editor}>
        {place && (
          <NumberPad
            key={Object.values(place).join()}
            {...{ editor, place }}
            onClose={chosen && (() => setPicked(undefined))}
          />
        )}
      </PadArea>
    </>
  );
}

interface NumberPadProps {
  readonly editor: DifferenzlerEditor;
  readonly place: Place;
  readonly onClose: (() => void) | undefined;
}

function NumberPad({ editor, place: { index, list, seat }, onClose }: NumberPadProps): VNode {
  const { options, names, refuse } = editor;
  const [typed, setTyped] = useState('');
  const round = roundAt(editor, index);
  const secret = list === 'predictions' && !options.open;

  function write(): void {
    const next = { ...round, [list]: round[list].with(seat, Number(typed)) };
    if (typed === '') refuse(slateWords.typeFirst);
    else if (editor.write(index, next)) onClose?.();
  }

  const question = (
    <>
      <strong class="slate-asked">{t(itemAt(names, seat))}</strong>
      {t(HEADINGS[list])} · {t(words.roundOf(index + 1, options.rounds))}
    </>
  );
  return (
    <Pad editor={editor} question={question} typed={typed} onClose={onClose}>
      <Keypad typed={typed} editor={editor} onType={setTyped} />
      <Button
        look="primary"
        label={secret ? slateWords.hide : slateWords.write(typed)}
        onPress={write}
      />
    </Pad>
  );
}
