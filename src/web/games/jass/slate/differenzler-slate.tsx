import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { flag } from '../../../../core/options.ts';
import type { DifferenzlerOptions } from '../../../../games/jass/differenzler/options.ts';
import { lowestSeats } from '../../../../games/jass/differenzler/scoring.ts';
import { headings } from '../../../../games/jass/differenzler/words.ts';
import { seatsFrom } from '../../../../games/jass/tricks.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { FieldInputs } from '../../../ui/fields.tsx';
import { Difference } from '../differenzler/sheet.tsx';
import { type ScoreLine, ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import { type Editor, Keypad, Pad, ResultPad } from './pad.tsx';
import { Cell, Paper } from './paper.tsx';
import {
  allTaken,
  type DifferenzlerRound,
  differencesOf,
  differenzler,
} from './scoring/differenzler.ts';
import { slateWords } from './words.ts';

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

/** What is due: the predictions from forehand round the table, then the points likewise. */
function nextPlace(editor: DifferenzlerEditor): Place | undefined {
  const { entries, result } = editor;
  const { players } = editor.options;
  if (result) return undefined;
  const index = entries.filter(allTaken).length;
  return LISTS.flatMap((list) =>
    seatsFrom(index % players, players).map((seat) => ({ index, list, seat })),
  ).find(({ list, seat }) => roundAt(editor, index)[list][seat] === null);
}

/** The pad asks for each number in turn, so the phone can go round the table. */
export function DifferenzlerSlate(editor: DifferenzlerEditor): VNode {
  const { options, entries, names, result } = editor;
  const [picked, setPicked] = useState<Place>();
  const due = nextPlace(editor);
  const count = due ? due.index + 1 : entries.length;
  const chosen = picked && picked.index < count ? picked : undefined;
  const place = chosen ?? due;
  const totals = differenzler.totals(options, entries);

  function select(next?: Place): void {
    const round = next && roundAt(editor, next.index);
    const follows =
      round && next.list === 'taken' && allTaken(round) && round.taken[next.seat] === null;
    editor.refuse(follows ? slateWords.follows : undefined);
    if (!follows) setPicked(next);
  }

  const cell = (at: Place, content: VNode | string | number | null | undefined): VNode => (
    <Cell
      label={`${t(roundName)} ${at.index + 1}, ${t(itemAt(names, at.seat))}, ${t(HEADINGS[at.list])}`}
      selected={at.index === place?.index && at.list === place.list && at.seat === place.seat}
      onPress={() => select(at)}
    >
      {content}
    </Cell>
  );

  /** A round is one line of differences, and opens into its numbers while it is written. */
  function linesOf(index: number): ScoreLine[] {
    const round = roundAt(editor, index);
    const [taken, differences] = [allTaken(round), differencesOf(options, round)];
    if (taken && index !== place?.index) {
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
    const secret = !options.open && !taken;
    const hidden = (
      <span role="img" aria-label={t(slateWords.hidden)}>
        ●●
      </span>
    );
    const shown = {
      predictions: round.predictions.map((it) => (secret && it !== null ? hidden : it)),
      taken: taken ?? round.taken,
    };
    return LISTS.map((list) => ({
      label: <small>{t(HEADINGS[list])}</small>,
      cells: shown[list].map((content, seat) => cell({ index, list, seat }, content)),
    }));
  }

  const leaders = entries.some(allTaken) ? lowestSeats(totals) : [];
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
              cells: totals.map((total, seat) => (
                <span key={seat} data-leads={leaders.includes(seat)}>
                  {total}
                </span>
              )),
            },
          ]}
        />
        <EmptyTricks editor={editor} index={chosen?.index ?? entries.filter(allTaken).length - 1} />
      </Paper>
      {place && (
        <NumberPad
          key={Object.values(place).join()}
          {...{ editor, place }}
          onClose={chosen && (() => select())}
        />
      )}
      {!place && result && <ResultPad editor={editor} result={result} />}
    </>
  );
}

interface NumberPadProps {
  readonly editor: DifferenzlerEditor;
  readonly place: Place;
  readonly onClose: (() => void) | undefined;
}

function NumberPad({ editor, place: { index, list, seat }, onClose }: NumberPadProps): VNode {
  const { options, entries, names, refuse } = editor;
  const [typed, setTyped] = useState('');
  const round = roundAt(editor, index);
  const secret = list === 'predictions' && !options.open && !allTaken(round);

  function write(): void {
    const next = { ...round, [list]: round[list].with(seat, Number(typed)) };
    if (typed === '') refuse(slateWords.typeFirst);
    else if (editor.write(entries.toSpliced(index, 1, next))) onClose?.();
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

/** Asks about tricks worth nothing, of just those players whose difference depends on it. */
function EmptyTricks({
  editor,
  index,
}: {
  editor: DifferenzlerEditor;
  index: number;
}): VNode | null {
  const { options, entries, names } = editor;
  const round = entries[index];
  if (!round) return null;
  const written = (emptyTricks: Seat[]) => differencesOf(options, { ...round, emptyTricks });
  const seats = [...names.keys()].filter((seat) => written([seat])?.[seat] !== written([])?.[seat]);
  const { emptyTricks = [] } = round;
  function change(name: string, took: unknown): void {
    const others = emptyTricks.filter((seat) => seat !== Number(name));
    editor.write(
      entries.with(index, {
        ...roundAt(editor, index),
        emptyTricks: took ? [...others, Number(name)] : others,
      }),
    );
  }
  return (
    <FieldInputs
      fields={Object.fromEntries(
        seats.map((seat) => [seat, flag(slateWords.emptyTrick(itemAt(names, seat)))]),
      )}
      values={Object.fromEntries(emptyTricks.map((seat) => [seat, true]))}
      onChange={change}
    />
  );
}
