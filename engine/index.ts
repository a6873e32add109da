/** The library. Whatever is exported here is promised to keep working in every later release. */

export { gameMachine } from "../machines/game.ts";
export { chooseFleet } from "./players/choose-fleet.ts";
export { chooseShot } from "./players/choose-shot.ts";
export { heatMap } from "./analysis/heat-map.ts";
export { readLog, writeLog } from "./formats/log.ts";
export { createGame } from "./game/create-game.ts";
export { replay } from "./game/replay.ts";
export { ruleSets } from "./rules/presets.ts";

export type {
  Awaiting,
  GameEvent,
  Level,
  Outcome,
  Player,
  PlayerInfo,
  RuleSet,
  Ship,
  Square,
  View,
  ViewEvent,
} from "../machines/events.ts";
export type { HeatMap } from "./analysis/heat-map.ts";
export type { Fault } from "./formats/fault.ts";
export type { ReadLog } from "./formats/log.ts";
export type { GameOptions } from "./game/create-game.ts";
export type { Command, Refusal } from "./game/decide.ts";
export type { Game, Submission } from "./game/live-game.ts";
export type { GameState } from "./game/state.ts";
export type { Board } from "./rules/board.ts";
