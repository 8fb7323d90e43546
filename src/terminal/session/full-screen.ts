import { setTimeout as sleep } from 'node:timers/promises';
import type { Advice } from '../../core/coach.ts';
import { itemAt } from '../../core/errors.ts';
import type { Player, Seat } from '../../core/game.ts';
import { type Match, playMatch, undo, whyNot } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import { allowsUndo } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import { askCoach } from '../coach/hints.ts';
import type { Choice, Extra } from '../games/terminal-game.ts';
import { Display, isQuitKey } from '../screen/display.ts';
import { Keyboard } from '../screen/keyboard.ts';
import { renderPage, rulesOverlay } from '../screen/page.ts';
import { sentence, words } from '../words.ts';
import { matchPage, REVIEW_KEY, type ScreenState } from './match-page.ts';
import { narration, ownSeat, type Session, sceneOf } from './session.ts';

const AUTO_MILLISECONDS = 250;
const ARROWS: Readonly<Record<string, number>> = { left: -1, up: -1, right: 1, down: 1 };

export interface Parting {
  readonly match: Match;
  /** What the person asked for on leaving. */
  readonly next: 'quit' | 'newGame' | 'review';
}

/** Plays a match on the full screen, until the person leaves it. */
export function playOnScreen(session: Session): Promise<Parting> {
  return new FullScreen(session).run();
}

/** Turns keys into moves, and moves into something to show. */
class FullScreen {
  private readonly session: Session;
  private readonly shown: ScreenState;
  private readonly keyboard = new Keyboard();
  private readonly display: Display;
  /** Aborted with `undo`, `quit` or an error, to break out of the match loop wherever it is. */
  private interrupt = new AbortController();

  constructor(session: Session) {
    const { match } = session;
    this.session = session;
    this.shown = { match, seat: ownSeat(match), waiting: 'others', log: [], auto: false };
    this.display = new Display({
      render: (size) => renderPage(matchPage(session, this.shown), size),
      press: (key) => this.press(key),
    });
  }

  run(): Promise<Parting> {
    return this.display
      .during(async (): Promise<Parting> => {
        for (;;) {
          const { signal } = this.interrupt;
          try {
            const next = await this.playOut(signal);
            return { match: this.shown.match, next };
          } catch (error) {
            if (!signal.aborted) throw error;
            if (signal.reason === 'quit') return { match: this.shown.match, next: 'quit' };
            if (signal.reason !== 'undo') throw signal.reason;
            this.interrupt = new AbortController();
          }
        }
      })
      .finally(() => this.interrupt.abort('quit'));
  }

  /** Plays to the end, then waits until the person wants a new game or the review. */
  private async playOut(signal: AbortSignal): Promise<Parting['next']> {
    const { match } = this.shown;
    if (match.game.turn(match.state) !== 'chance') this.session.saver.save(match);
    this.show({ log: [...this.shown.log, ...this.remarks()] });
    await this.playToEnd(signal);
    this.show({ waiting: 'over', auto: false });
    for (;;) {
      const key = await this.keyAfterExtras(signal);
      if (key === 'n') return 'newGame';
      if (key === REVIEW_KEY && this.session.loaded.coach) return 'review';
    }
  }

  private async playToEnd(signal: AbortSignal): Promise<void> {
    const { bots, settings } = this.session;
    const person = (seat: Seat): Player<unknown, unknown> => {
      return () => this.choose(seat, signal);
    };
    await playMatch(
      this.shown.match,
      bots.map((bot, seat) => bot ?? person(seat)),
      { ...settings, signal, onMove: (after, _move, before) => this.moved(after, before, signal) },
    );
  }

  /** Opens the extras that the person asks for, and gives the first key that asks for none. */
  private async keyAfterExtras(signal: AbortSignal): Promise<string> {
    const { loaded, language } = this.session;
    for (;;) {
      const extras = loaded.extras?.(this.shown.match, language) ?? [];
      this.show({ extras });
      const key = await this.keyboard.next(signal);
      const extra = extras.find((it) => it.key === key);
      this.shown.extras = undefined;
      if (!extra) return key;
      await this.open(extra, signal);
    }
  }

  private async open(extra: Extra, signal: AbortSignal): Promise<void> {
    const before = { ...this.shown };
    this.say(words.thinking);
    const opened = await extra.open(signal);
    if ('overlay' in opened) {
      this.show({ overlay: opened.overlay, notice: undefined });
      return;
    }
    try {
      this.show({ match: opened.practice, practice: true, log: [], notice: undefined });
      await this.playToEnd(signal);
      this.show({ waiting: 'key' });
      await this.keyAfterExtras(signal);
    } finally {
      this.show({ practice: false, ...before });
    }
  }

  private show(change: Partial<ScreenState>): void {
    Object.assign(this.shown, change);
    this.display.redraw();
  }

  /** Keys that work at any moment are handled here; the rest wait for their turn. */
  private press(key: string): void {
    const { loaded, language } = this.session;
    const { match, overlay, auto } = this.shown;
    if (overlay && key !== 'ctrl-c') this.show({ overlay: undefined });
    else if (isQuitKey(key)) this.interrupt.abort('quit');
    else if (key === '?') {
      this.show({ overlay: rulesOverlay(loaded.rules(match.options), language) });
    } else if (key === 'u' && allowsUndo(loaded)) this.takeBack();
    else if (key === 'a' && auto) this.show({ auto: false });
    else this.keyboard.push(key);
  }

  private takeBack(): void {
    const match = undo(this.shown.match);
    if (!match) {
      this.say(words.nothingToUndo);
      return;
    }
    this.keyboard.clear();
    this.interrupt.abort('undo');
    this.show({ match, log: [words.undone[this.session.language]], asking: undefined });
  }

  private remarks(): string[] {
    const { saver, language } = this.session;
    return saver.takeRemarks().map((remark) => remark[language]);
  }

  private say(notice: Text): void {
    this.show({ notice: notice[this.session.language] });
  }

  private async moved(match: Match, state: unknown, signal: AbortSignal): Promise<void> {
    const { loaded, saver, language } = this.session;
    if (!this.shown.practice) saver.save(match);
    const seat = ownSeat(match);
    const [before, scene] = [match.game.view(state, seat), sceneOf(match, seat, language)];
    const log = [
      ...this.shown.log.slice(-4),
      ...narration(loaded, before, scene),
      ...this.remarks(),
    ];
    const turn = match.game.turn(match.state);
    // A person sets the pace of their own turn; a move by anyone else would follow too soon to see.
    const next = turn === 'chance' || (turn !== undefined && this.session.bots[turn]);
    const pause = next ? loaded.screen.pause(before, scene.view) : 0;
    const waiting = pause === Infinity ? 'key' : 'others';
    this.show({ match, seat, log, waiting, asking: undefined, notice: undefined });
    if (loaded.privateHands) this.keyboard.clear();
    if (pause === Infinity) await this.keyAfterExtras(signal);
    else await this.keyboard.pause(pause, signal);
    // The game waits while someone reads the rules.
    while (this.shown.overlay) await sleep(AUTO_MILLISECONDS, undefined, { signal });
  }

  private async choose(seat: Seat, signal: AbortSignal): Promise<unknown> {
    const { loaded, language } = this.session;
    const { screen } = loaded;
    const { match } = this.shown;
    const scene = sceneOf(match, seat, language);
    if (loaded.privateHands && this.shown.seat !== seat) {
      this.show({
        waiting: 'key',
        notice: words.takeKeyboard(itemAt(scene.names, seat))[language],
      });
      while ((await this.keyboard.next(signal)) !== 'enter');
    }
    const moves = match.game.moves(match.state);
    const choices = screen.choices(scene.view, moves);
    const start = screen.cursor?.(scene.view, moves);
    let cursor = choices.findIndex(({ move }) => move === start);
    let advice: readonly Advice<unknown>[] | undefined;
    let hintStep = 0;
    const keys: string[] = [];
    const aids = loaded.coach?.aids(match, scene) ?? [];
    this.shown.notice = undefined;
    this.ponder(scene.view, signal);
    for (;;) {
      const selected = choices[cursor]?.move;
      this.show({ seat, waiting: 'move', asking: { moves, selected, advice, hintStep, aids } });
      if (this.shown.auto && !(await this.keyboard.idle(AUTO_MILLISECONDS, signal))) {
        if (this.shown.auto) return itemAt(choices, 0).move;
        continue;
      }
      const key = await this.keyboard.next(signal);
      keys.push(key);
      const target = screen.point?.(keys, selected, scene.view);
      const pointed = key === 'enter' && screen.cursor ? choices[cursor] : undefined;
      const chosen = pointed ?? choices.find((it) => it.key === key);
      const aid = aids.find((it) => it.key === key);
      const step = cursor >= 0 && screen.cursor && ARROWS[key];
      this.shown.notice = undefined;
      if (step || target !== undefined) hintStep = 0;
      if (target !== undefined) cursor = choices.findIndex(({ move }) => move === target);
      else if (chosen) {
        if (this.isLegal(chosen)) return chosen.move;
      } else if (step) cursor = (cursor + step + choices.length) % choices.length;
      else if (aid) await this.open(aid, signal);
      else if (key === 'a' && loaded.opponent === 'luck') this.shown.auto = true;
      else if (key === 'h' && loaded.coach) {
        if (advice) hintStep++;
        else this.say(words.thinking);
        const ranking = advice ?? (await askCoach(match, scene.view, signal));
        this.shown.notice = ranking.length > 0 ? undefined : words.noHint[language];
        if (ranking.length === 0) continue;
        advice = ranking;
        cursor = choices.findIndex(({ move }) => move === ranking[0]?.move);
      } else this.say(words.wrongKey);
    }
  }

  /** The strongest bot thinks on the person's time. */
  private ponder(view: unknown, signal: AbortSignal): void {
    const { players } = this.shown.match;
    if (!players.some((player) => player.kind === 'bot' && player.level === 'best')) return;
    engines.ponder(this.session.loaded.name, view, signal).catch((error: unknown) => {
      this.interrupt.abort(error);
    });
  }

  /** Asks the rules, and shows their reason for a refusal. */
  private isLegal({ move }: Choice<unknown>): boolean {
    const refusal = whyNot(this.shown.match, move);
    if (refusal) this.shown.notice = sentence(refusal[this.session.language]);
    return !refusal;
  }
}
