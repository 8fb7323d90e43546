// The waiting room before a game and the table's dialog during one show the same panels.
import type { ComponentChildren, VNode } from 'preact';
import type { Field } from '../../core/options.ts';
import { printable, type Text, verbatim } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { levelName } from '../../games/catalog.ts';
import { tableWords } from '../games/words.ts';
import { changeSetting, settingFields, settings, t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FieldInputs } from '../ui/fields.tsx';
import { type JoinedTable, playersOf, type TableProps } from './client/table-client.ts';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import { words } from './words.ts';

export function WaitingRoom(props: TableProps & { onChangeGame(): void }): VNode {
  const { client, table, onChangeGame } = props;
  const isHost = table.you !== undefined && table.you === table.host;
  const isFull = !table.seats.includes(null);
  const invitation = panel(words.invite, <Invitation code={client.code} />);
  const others = [
    panel(words.seats, <Seats {...props} />),
    scoresPanel(table),
    optionsPanel(table, isHost && <Button label={words.changeGame} onPress={onChangeGame} />),
  ];
  return (
    <div class="waiting-room">
      <div class="waiting-panels stack">
        <section class="paper">
          <NameField />
        </section>
        {/* A phone shows one panel at a time, so each person first gets the one that they need. */}
        {isHost && !isFull ? [invitation, ...others] : [...others, invitation]}
      </div>
      {isHost && (
        <Button
          look={isFull ? 'primary' : 'plain'}
          label={isFull ? tableWords.start : words.startWithBots}
          onPress={() => client.ask({ kind: 'bots' })}
        />
      )}
    </div>
  );
}

interface TableDialogProps extends TableProps {
  readonly deals: 'verified' | 'altered' | undefined;
  readonly onClose: () => void;
}

export function TableDialog({ client, table, deals, onClose }: TableDialogProps): VNode {
  const seal = table.playback?.seals.at(-1)?.[1];
  const sealing = (
    <>
      <p class="small">{t(words.sealing)}</p>
      <p class="seal small soft">
        {t(words.lastSeal)} <code>{seal}</code>
      </p>
      {deals && <strong>{t(words[deals])}</strong>}
    </>
  );
  return (
    <Dialog title={words.seats} onClose={onClose}>
      <NameField />
      <Seats client={client} table={table} />
      {scoresPanel(table)}
      {optionsPanel(table)}
      {panel(words.inviteOthers, <Invitation code={client.code} />)}
      {seal && panel(words.deals, sealing)}
    </Dialog>
  );
}

/** The name is a setting of the app, which the page passes on to its table. */
export function NameField(): VNode {
  const fields = { name: settingFields.name };
  return <FieldInputs fields={fields} values={settings.value} onChange={changeSetting} />;
}

function panel(title: Text, ...content: ComponentChildren[]): VNode {
  return (
    <section key={title.en} class="table-panel paper stack">
      <h2>{t(title)}</h2>
      {content}
    </section>
  );
}

function factList(className: string, rows: readonly (readonly [Text, Text])[]): VNode {
  return (
    <dl class={`${className} small`}>
      {rows.map(([label, value], index) => (
        <div key={index} class="row spread">
          <dt>{t(label)}</dt>
          <dd>{t(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function scoresPanel(table: JoinedTable): VNode | false {
  const ranked = table.scores.toSorted((one, other) => other.won - one.won);
  const rows = ranked.map(({ name, seat, won, played }): [Text, Text] => {
    const former = name ? verbatim(printable(name)) : words.formerPlayer;
    const label = seat === undefined ? former : playerName(playersOf(table), seat);
    return [label, words.wonOf(won, played)];
  });
  return rows.length > 0 && panel(words.score, factList('table-scores', rows));
}

function optionsPanel({ loaded, level, options }: JoinedTable, button?: VNode | false): VNode {
  const rows = Object.entries(loaded.game.fields).flatMap(([name, field]): [Text, Text][] => {
    const value: unknown = Reflect.get(options as object, name);
    return value === undefined ? [] : [[field.label, nameOf(value, field)]];
  });
  if (loaded.opponent === 'bots') rows.push([tableWords.level, levelName(level)]);
  return panel(words.options, factList('table-options', rows), button);
}

function nameOf(value: unknown, field: Field): Text {
  if (field.kind === 'flag') return value ? words.yes : words.no;
  const choices = field.kind === 'choice' ? field.choices : [];
  return choices.find((choice) => choice.value === value)?.label ?? verbatim(String(value));
}
