import { setTimeout as sleep } from 'node:timers/promises';
import type { Advice } from '../../core/coach.ts';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, undo, whyNot } from '../../core/match.ts';
import { capitalised, type Text } from '../../core/text.ts';
import { allowsUndo } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import { askCoach } from '../coach/hints.ts';
import type { Extra, TerminalScene } from '../games/terminal-game.ts';
import { Display, isQuitKey } from '../screen/display.ts';
import { Keyboard } from '../screen/keyboard.ts';
import { words } from '../words.ts';
import { matchPage, REVIEW_KEY, type ScreenState } from './match-page.ts';
import { narration, ownSeat, playOn, type Session, sceneOf } from './session.ts';

const AUTO_MILLISECONDS = 250;
const ARROWS: Readonly<Record<string, number>> = { left: -1, up: -1, right: 1, down: 1 };

/** What the person asks for on leaving the screen. */
export type Next = 'quit' | 'newGame' | 'review';

/** Plays a match on the full screen: it turns keys into moves, and moves into something to show. */
export class FullScreen {
  private readonly session: Session;
  private readonly shown: ScreenState;
  private readonly keyboard = new Keyboard();
  private readonly display: Display;
  /** Aborted with `undo`, `quit` or an error, to break out of the match loop wherever it is. */
  private interrupt = new AbortController();

  constructor(session: Session) {
    const match = session.saver.start;
    this.session = session;
    this.shown = { match, seat: ownSeat(match), waiting: 'others', log: [], auto: false };
    this.display = new Display(
      () => matchPage(session, this.shown),
      (key) => this.press(key),
    );
  }

  /** Resolves when the person leaves the screen. */
  async run(): Promise<{ readonly match: Match; readonly next: Next }> {
    const next = await this.display
      .during(() => this.play())
      .finally(() => this.interrupt.abort('quit'));
    return { match: this.shown.match, next };
  }

  /** Plays to the end, and waits for a key there. An undo restarts it from the earlier position. */
  private async play(): Promise<Next> {
    const { signal } = this.interrupt;
    try {
      await this.playToEnd(signal);
      this.show({ waiting: 'over', auto: false });
      for (;;) {
        const key = await this.keyAfterExtras(signal);
        if (key === 'n') return 'newGame';
        if (key === REVIEW_KEY && this.session.loaded.coach) return 'review';
      }
    } catch (error) {
      if (signal.reason === 'quit') return 'quit';
      if (signal.reason !== 'undo') throw signal.reason ?? error;
      this.interrupt = new AbortController();
      return this.play();
    }
  }

  private playToEnd(signal: AbortSignal): Promise<Match> {
    const { match, practice } = this.shown;
    return playOn({ ...this.session, practice }, match, {
      signal,
      ask: (_match, seat) => this.choose(seat, signal),
      show: (after, before, scene) => this.showMove(after, before, scene, signal),
      tell: (remarks) => this.show({ log: [...this.shown.log, ...remarks] }),
    });
  }

  /** Opens the extras that the person asks for, and returns the first key that is not an extra's. */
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
    if ('overlay' in opened) return this.show({ overlay: opened.overlay, notice: undefined });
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

  private say(notice: Text): void {
    this.show({ notice: notice[this.session.language] });
  }

  /** Handles the keys that work at any moment, and queues the others. */
  private press(key: string): void {
    const { loaded, language } = this.session;
    const { match, overlay, auto } = this.shown;
    if (overlay && key !== 'ctrl-c') this.show({ overlay: undefined });
    else if (isQuitKey(key)) this.interrupt.abort('quit');
    else if (key === '?') {
      this.show({ overlay: loaded.rules(match.options).map((rule) => rule[language]) });
    } else if (key === 'u' && allowsUndo(loaded)) {
      const earlier = undo(match);
      if (earlier) this.takeBackTo(earlier);
      else this.say(words.nothingToUndo);
    } else if (key === 'a' && auto) this.show({ auto: false });
    else this.keyboard.push(key);
  }

  private takeBackTo(match: Match): void {
    this.keyboard.clear();
    this.interrupt.abort('undo');
    this.show({ match, log: [words.undone[this.session.language]], choosing: undefined });
  }

  private async showMove(
    match: Match,
    before: unknown,
    scene: TerminalScene<unknown>,
    signal: AbortSignal,
  ): Promise<void> {
    const { loaded, bots } = this.session;
    const log = [...this.shown.log.slice(-4), ...narration(loaded, before, scene)];
    const turn = match.game.turn(match.state);
    // Without a pause, a move by a bot or by chance would follow too soon for this one to be seen.
    const needsPause = turn === 'chance' || (turn !== undefined && bots[turn]);
    const pause = needsPause ? loaded.screen.pause(before, scene.view) : 0;
    const waiting = pause === Infinity ? 'key' : 'others';
    const cleared = { choosing: undefined, extras: undefined, notice: undefined };
    this.show({ match, seat: scene.seat, log, waiting, ...cleared });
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
      this.shown.waiting = 'key';
      this.say(words.takeKeyboard(itemAt(scene.names, seat)));
      while ((await this.keyboard.next(signal)) !== 'enter');
    }
    const moves = match.game.moves(match.state);
    const choices = screen.choices(scene.view, moves);
    const indexOf = (move: unknown): number => choices.findIndex((it) => it.move === move);
    const extras = loaded.coach?.aids(match, scene) ?? [];
    const keys: string[] = [];
    let cursor = indexOf(screen.cursor?.(scene.view, moves));
    let advice: readonly Advice<unknown>[] | undefined;
    let hintStep = 0;
    this.shown.notice = undefined;
    this.ponder(scene.view, signal);
    for (;;) {
      const selected = choices[cursor]?.move;
      this.show({ seat, waiting: 'move', extras, choosing: { moves, selected, advice, hintStep } });
      if (this.shown.auto && !(await this.keyboard.idle(AUTO_MILLISECONDS, signal))) {
        if (this.shown.auto) return itemAt(choices, 0).move;
        continue;
      }
      const key = await this.keyboard.next(signal);
      keys.push(key);
      const target = screen.point?.(keys, selected, scene.view);
      const pointed = key === 'enter' && screen.cursor ? choices[cursor] : undefined;
      const chosen = pointed ?? choices.find((it) => it.key === key);
      const extra = extras.find((it) => it.key === key);
      const step = cursor >= 0 && screen.cursor && ARROWS[key];
      this.shown.notice = undefined;
      if (step || target !== undefined) hintStep = 0;
      if (target !== undefined) cursor = indexOf(target);
      else if (chosen) {
        const refusal = whyNot(match, chosen.move);
        if (!refusal) return chosen.move;
        this.say(capitalised(refusal, '.'));
      } else if (step) cursor = (cursor + step + choices.length) % choices.length;
      else if (extra) await this.open(extra, signal);
      else if (key === 'a' && loaded.opponent === 'luck') this.shown.auto = true;
      else if (key === 'h' && loaded.coach) {
        if (advice) hintStep++;
        advice ??= await this.askHint(scene.view, signal);
        if (advice) cursor = indexOf(advice[0]?.move);
      } else this.say(words.wrongKey);
    }
  }

  private async askHint(
    view: unknown,
    signal: AbortSignal,
  ): Promise<readonly Advice<unknown>[] | undefined> {
    this.say(words.thinking);
    const advice = await askCoach(this.shown.match, view, signal);
    this.shown.notice = advice.length > 0 ? undefined : words.noHint[this.session.language];
    return advice.length > 0 ? advice : undefined;
  }

  /** Lets the strongest bot search ahead while the person thinks. */
  private ponder(view: unknown, signal: AbortSignal): void {
    const { players } = this.shown.match;
    if (!players.some((player) => player.kind === 'bot' && player.level === 'best')) return;
    engines.ponder(this.session.loaded.name, view, signal).catch((error: unknown) => {
      this.interrupt.abort(error);
    });
  }
}
