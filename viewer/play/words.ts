import {
  describeResult,
  describeRules,
  describeShotsLeft,
  ruleSetTitle,
  formatSquare,
  LEVELS,
  otherPlayer,
  plural,
  type GameState,
  type Level,
  type Player,
  type PlayerInfo,
  type RoomStatus,
  type RuleSet,
  type ShotFired,
  type View,
} from "../../engine/browser.ts";
import { narrate, narrateStatus, shortName } from "../game/narrate.ts";

export function describeClock(seconds: number | undefined): string {
  return seconds ? `${plural(seconds, "second")} a move` : "";
}

/** All that a room's opener chose. */
export function describeRoom(rules: RuleSet, clock: number | undefined): string {
  return [`${ruleSetTitle(rules)}: ${describeRules(rules)}`, describeClock(clock)]
    .filter(Boolean)
    .join(" · ");
}

export function levelOf({ kind }: PlayerInfo): Level | undefined {
  return LEVELS.find((level) => level === kind);
}

/** What matters most just now, to a player or (`me` null) a watcher. */
export function headline(game: GameState, me: Player | null): string {
  if (me === null) return narrateStatus(game);
  if (game.outcome?.winner === null) return "A draw";
  if (game.outcome) return game.outcome.winner === me ? "You win!" : "You lose";
  const other = shortName(game.players[otherPlayer(me)]);
  if (game.turn !== null) return game.turn === me ? "Your turn" : `${other} is aiming…`;
  return game.boards[me].ships ? `${other} is placing ships…` : "Place your ships";
}

/** The line under the headline: the round and the shots left in the turn, or how the game ended. */
export function subline(game: GameState, events: View, me: Player | null): string {
  const { awaiting, outcome } = game;
  const forfeit = events.find(({ type }) => type === "player.forfeited");
  const last = events.at(-1);
  const isAgain = last?.type === "shot.fired" && last.player === me && awaiting?.player === me;
  const parts = [
    me === null ? "You are watching" : outcome && narrateStatus(game),
    me !== null && awaiting && `Round ${awaiting.round}`,
    me !== null && (describeShotsLeft(game.rules, awaiting) ?? (isAgain && "fire again")),
    forfeit && narrate(forfeit, game),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Why a rematch has not begun, if the other player is the reason. */
export function describeRematch({ players, next }: RoomStatus, me: Player): string {
  const [own, other] = [players[me], players[otherPlayer(me)]];
  if (next || !own || !other) return "";
  const name = shortName({ name: other.name, kind: "human" });
  if (other.wantsRematch) return `${name} offers a rematch.`;
  if (other.declinesRematch) return `${name} takes no rematch.`;
  if (other.online) return "";
  return own.wantsRematch ? `${name} has left. Your offer stands.` : `${name} has left.`;
}

/** The shots of a player's latest turn, which may still be going on. */
export function lastTurnOf(
  events: View,
  states: readonly GameState[],
  player: Player,
): ShotFired[] {
  const shots = events.filter((event) => event.type === "shot.fired");
  const own = shots.filter((shot) => shot.player === player);
  const roundOf = (shot?: ShotFired): number | undefined => shot && states[shot.seq]?.round;
  return own.filter((shot) => roundOf(shot) === roundOf(own.at(-1)));
}

/** Of a turn of several shots, only those that hit are named. */
export function narrateTurn(shots: readonly ShotFired[], game: GameState): string {
  const [first] = shots;
  if (!first || shots.length === 1) return first ? narrate(first, game) : "";
  const hits = shots
    .filter(({ result }) => result !== "miss")
    .map((shot) => `${formatSquare(game.rules, shot.square)} ${describeResult(shot)}`);
  const name = shortName(game.players[first.player]);
  return `${name} fires ${shots.length} shots: ${hits.join(", ") || "no hit"}`;
}
