import type { Plugin } from "vite";
import { gameMachine } from "../../engine/browser.ts";
import { layOut } from "./lay-out.ts";

const ID = "virtual:game-chart";

/** Gives the page the game machine's statechart, already laid out. */
export function gameChart(): Plugin {
  return {
    name: "game-chart",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      return `export default ${JSON.stringify(await layOut(gameMachine))};`;
    },
  };
}
