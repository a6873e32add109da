import { untrack } from "svelte";
import {
  formatSquare,
  LEVELS,
  markAt,
  otherPlayer,
  squareWord,
  viewOf,
  type GameCreated,
  type Level,
  type Player,
  type Square,
} from "../../engine/browser.ts";
import type { Hand, LineAddress } from "../address.ts";
import type { Playback } from "../game/playback.svelte.ts";
import type { Analyst } from "../review/analyst.ts";
import { playOn } from "./play-on.ts";

/** The computer waits this long, so that the user sees their own shot land first. */
const REPLY_MS = 300;

/** Begins, plays and drops the playback's what-if line. The saved log is only ever read. */
export class WhatIf {
  /** Who fires for each player. */
  hands: [Hand, Hand] = $state(["you", "you"]);
  /** The lines that were dropped or replaced, the latest first. */
  earlier: readonly LineAddress[] = $state.raw([]);
  /** The first shot of a line is the user's, unless they hand it over. */
  private isHandedOver = $state(false);
  /** Why the last click did nothing, at the step where it was made. */
  private complaint: { text: string; step: number } | null = $state.raw(null);

  /** Call it while a component starts. */
  constructor(
    private readonly playback: Playback,
    private readonly analyst: Analyst,
  ) {
    $effect(() => {
      const { thinking } = this;
      if (!thinking) return;
      const stale = new AbortController();
      untrack(() => void this.reply(thinking.level, thinking.player, stale.signal));
      return () => stale.abort();
    });
  }

  /** The computer, while it is to fire at the end of the line. */
  readonly thinking = $derived.by(() => {
    const { line } = this.playback;
    const end = line?.log.states.at(-1);
    if (!end?.awaiting || (end.step === line?.from && !this.isHandedOver)) return null;
    const { player } = end.awaiting;
    const level = this.hands[player];
    return level === "you" ? null : { player, level };
  });

  /** Who would fire if the user chose a square now. */
  readonly shooter = $derived.by(() => {
    const { line, state, step, lastStep } = this.playback;
    return line && !(this.thinking && step === lastStep) ? state.turn : null;
  });

  readonly problem = $derived.by(() =>
    this.complaint?.step === this.playback.step ? this.complaint.text : "",
  );

  /** False for a game that never got past its setup. */
  readonly isPossible = $derived.by(() => this.playback.saved.states.some((s) => s.awaiting));

  readonly address = $derived.by((): LineAddress | null => {
    const { line, state } = this.playback;
    if (!line) return null;
    const fired = line.log.events.slice(line.from + 1).filter((e) => e.type === "shot.fired");
    const shots = fired.map(({ square }) => squareWord(state.rules, square));
    return { from: line.from, shots, hands: [...this.hands] };
  });

  /** Takes up the line that an address holds, as far as it makes sense in this game. */
  restore(address: LineAddress | null): void {
    const { saved } = this.playback;
    this.playback.line = null;
    if (!address || !saved.states[address.from]?.awaiting) return;
    this.playback.line = { from: address.from, log: playOn(saved, address.from, address.shots) };
    this.hands = [...address.hands];
    this.isHandedOver = true;
  }

  /** The line that it replaces goes to the back, so that pressing on comes round to every line. */
  bringBack(): void {
    const [last, ...older] = this.earlier;
    if (!last) return;
    this.earlier = [...older, ...this.played()];
    this.restore(last);
    this.playback.go(Infinity);
  }

  hand(player: Player, hand: Hand): void {
    this.hands[player] = hand;
    this.isHandedOver ||= player === this.playback.state.turn;
  }

  toggle(): void {
    const { line, hero, state, lastShot } = this.playback;
    if (!line)
      return this.begin(hero === "all" ? (state.turn ?? lastShot?.player ?? state.first) : hero);
    this.earlier = [...this.played(), ...this.earlier];
    this.playback.line = null;
    this.playback.go(line.from);
  }

  /** Whether a click on the other's board would be a shot by this player. */
  mayFire(player: Player): boolean {
    const { line, inspector } = this.playback;
    return line ? this.shooter === player : this.isPossible && !inspector;
  }

  /** Whatever came after this step in the line is replaced. False if no shot came of it. */
  fire(player: Player, square: Square): boolean {
    const { playback } = this;
    const isFree = (): boolean => !markAt(playback.state.boards[otherPlayer(player)], square);
    if (!playback.line && isFree()) this.begin(player);
    const { line, step, state } = playback;
    if (!line || state.turn !== player) return false;
    if (!isFree()) {
      this.complaint = { text: `${formatSquare(state.rules, square)} has been fired at.`, step };
      return false;
    }
    if (step < playback.lastStep) this.earlier = [...this.played(), ...this.earlier];
    playback.line = { from: Math.min(line.from, step), log: playOn(line.log, step, [square]) };
    playback.go(Infinity);
    return true;
  }

  /** The current line, if it has a shot to lose. */
  private played(): LineAddress[] {
    return this.address?.shots.length ? [this.address] : [];
  }

  /** From the current step if the player is to fire there, or else in place of their last shot. */
  private begin(player: Player): void {
    const { saved, step } = this.playback;
    const chances = saved.states.filter(({ turn }) => turn === player);
    const start =
      chances.findLast((state) => state.step <= step) ??
      chances[0] ??
      saved.states.findLast(({ awaiting }) => awaiting);
    if (!start) return;
    this.isHandedOver = false;
    const [first, second] = start.players.map(({ kind }) => LEVELS.find((level) => level === kind));
    this.hands = [first ?? "you", second ?? "you"];
    if (first && second) this.hands[player] = "you";
    this.playback.line = { from: start.step, log: playOn(saved, start.step, []) };
    this.playback.go(Infinity);
  }

  private async reply(level: Level, player: Player, stale: AbortSignal): Promise<void> {
    const { line, log, lastStep } = this.playback;
    const { seed } = log.events[0] as GameCreated;
    const [square] = await Promise.all([
      this.analyst.ask("shoot", level, viewOf(log.events, player), player, seed).catch(() => null),
      new Promise((done) => setTimeout(done, REPLY_MS)),
    ]);
    if (stale.aborted || !line) return;
    // An address names its step by number, which would stay behind as the line grows.
    if (this.playback.step === lastStep) this.playback.go(Infinity);
    if (square) this.playback.line = { ...line, log: playOn(log, lastStep, [square]) };
    else {
      this.hands[player] = "you";
      this.complaint = { text: "The computer failed. Fire for it.", step: lastStep };
    }
  }
}
