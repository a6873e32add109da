/** Two long names often begin alike, so a name that must be cut keeps the part that differs. */

import { cut, printable, type Pair, type Player, type PlayerInfo } from "../../engine/browser.ts";

/** A name this short fits everywhere. */
const SHORT = 10;
/** How much of a word is kept before the first character that differs. */
const LEAD_IN = 3;

/** A name in two parts. The first is shared with the other player, and is the one to cut. */
export function splitName(players: Pair<PlayerInfo>, player: Player): [string, string] {
  const { name } = players[player];
  const [own, first, second] = [[...name], [...players[0].name], [...players[1].name]];
  const differs = own.findIndex((_, at) => first[at] !== second[at]);
  const shared = differs < 0 ? own.length : differs;
  if (own.length <= SHORT || shared <= LEAD_IN || players[0].name === players[1].name) {
    return ["", name];
  }
  const word = own.findLastIndex((letter, at) => at < shared && /[\s_./-]/.test(letter)) + 1;
  const at = Math.max(word, shared - LEAD_IN);
  return [own.slice(0, at).join(""), own.slice(at).join("")];
}

/** For where no layout can do the cutting: `C…Anderson` and `C…Andrews`. */
export function briefNames(players: Pair<PlayerInfo>): Pair<string> {
  const brief = (player: Player): string => {
    const [shared, own] = splitName(players, player);
    const name = printable(`${shared && `${cut(shared, 1)}…`}${cut(own, 30)}`);
    return players[0].name === players[1].name ? `${player + 1}: ${name}` : name;
  };
  return [brief(0), brief(1)];
}
