/** A step in plain words: what happened, and why the turn passed or stayed, or the game ended. */

import {
  describeForfeit,
  explainRefusal,
  formatSquare,
  HOUSE_RULES,
  otherPlayer,
  quote,
  shipName,
  statePaths,
  type GameState,
  type ShotFired,
  type Transition,
  type ViewEvent,
} from "../../engine/browser.ts";
import { narrate, shortName } from "../game/narrate.ts";

/** The reason is that of the guard that passed, so no rule is worked out again here. */
function shotSentence(shot: ShotFired, state: GameState, { guards }: Transition): string {
  const { rules, players, awaiting } = state;
  const [name, other] = [shot.player, otherPlayer(shot.player)].map((p) => shortName(players[p]));
  const { passes, stays } = HOUSE_RULES[rules.turn ?? "one-shot"];
  const reasons: Record<string, string> = {
    sinksLastShip: `that was the last of ${other}'s fleet, so ${name} wins`,
    endsLastRound: `round ${rules.maxRounds} was the last, so the game is a draw`,
  };
  if (stays) {
    reasons[stays.guard] = `${stays.why(awaiting?.shotsLeft ?? 0)}, so the turn stays with ${name}`;
  }
  const why =
    reasons[guards.find(({ passed }) => passed)?.name ?? ""] ??
    `${passes}, so the turn passes to ${other}`;
  const sinks = shot.length === undefined ? "hits" : `sinks a ${shipName(shot.length)}`;
  const result = shot.repeat
    ? "again, which counts as a miss"
    : `and ${shot.result === "miss" ? "misses" : sinks}`;
  return `${name} fires at ${formatSquare(rules, shot.square)} ${result}; ${why}.`;
}

/** `state` is the game after the event. */
export function gameSentence(event: ViewEvent, state: GameState, transition: Transition): string {
  const { players, awaiting } = state;
  switch (event.type) {
    case "game.created":
      return `A game begins under the ${event.rules.name} rules, and waits for both fleets.`;
    case "fleet.placed":
      return awaiting
        ? `${narrate(event, state)}; both fleets are ready, and ${shortName(players[awaiting.player])} moves first.`
        : `${narrate(event, state)}; the game waits for the other fleet.`;
    case "shot.fired":
      return shotSentence(event, state, transition);
    case "move.refused":
      return `${shortName(players[event.player])} keeps the turn and is asked again, because ${explainRefusal(state, event)}.`;
    case "player.forfeited":
      return `${describeForfeit(shortName(players[event.player]), event.reason)}, so ${shortName(players[otherPlayer(event.player)])} wins.`;
    case "game.ended":
      return `The game ${event.winner === null ? "is a draw" : "is over"}: ${narrate(event, state)}.`;
  }
}

export function menuSentence({ event, to }: Transition): string {
  if (event.type === "input.ended") return "The input ends at the menu, so the program quits.";
  const source = /^y/i.test(event.word as string) ? "read from its file" : "random";
  const meanings: Record<string, string> = {
    humanFleet: "is taken as the player's name",
    cpuFleet: `asks for the player's fleet to be ${source}`,
    "choosing.firstTry": `asks for the CPU's fleet to be ${source}`,
    badAnswer: "is not y or n, so the program stops",
    "choosing.invalidChoice": "is not one of the choices 1 to 4, so the menu is shown again",
    "choosing.underConstruction": "is not on offer under --no-smore, so the menu is shown again",
    notAChoice: "is not a number, so the program quits",
    "playing.easy": "chooses the easy AI, so a game begins",
    "playing.medium": "chooses the medium AI, so a game begins",
    "playing.emulation": "chooses CPU emulation, so the script gives both sides' moves",
    done: "chooses to quit",
  };
  return `${quote(event.word as string)} ${meanings[statePaths(to)[0] ?? ""]}.`;
}
