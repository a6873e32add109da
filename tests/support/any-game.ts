import fc from "fast-check";
import { NEEDS_SINKINGS } from "../../engine/game/event-schema.ts";
import { createGame } from "../../engine/game/create-game.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { shipSquares } from "../../engine/rules/ship.ts";
import { CONTACTS, TURNS } from "../../machines/events.ts";

export const anyRules = fc.constantFrom(...Object.values(ruleSets));

/** A preset, as it is or with another size, fleet, contact and turn. */
export const anyRuleSet = fc.oneof(
  anyRules,
  fc
    .tuple(
      anyRules,
      fc.integer({ min: 7, max: 26 }),
      fc.array(fc.integer({ min: 2, max: 5 }), { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...CONTACTS),
      fc.constantFrom(...TURNS),
    )
    .map(([rules, size, fleet, contact, turn]) => ({
      ...rules,
      size,
      fleet,
      contact,
      turn,
      announceSinking: rules.announceSinking || turn in NEEDS_SINKINGS,
    })),
);

const anyName = fc.string({ unit: "binary", maxLength: 8 });

/** Most moves are aimed at a ship, so that games are short and all three endings come up. */
const anyMove = fc.record({
  kind: fc.oneof(
    { weight: 80, arbitrary: fc.constant("aimed") },
    { weight: 19, arbitrary: fc.constantFrom("anywhere", "repeat", "junk", "out of turn") },
    { weight: 1, arbitrary: fc.constant("resign") },
  ),
  square: fc.record({ row: fc.nat(10), col: fc.nat(10) }),
});

/** What `playOut` needs for a game under any rule set, finished or not. */
export const anyPlan = fc.record({
  rules: anyRuleSet,
  maxRounds: fc.constantFrom(4, 20, 1000),
  seed: fc.nat().map((number) => `secret-${number}`),
  first: fc.nat(1),
  placesFirst: fc.nat(1),
  names: fc.tuple(anyName, anyName),
  moves: fc.array(anyMove, { minLength: 10, maxLength: 80, size: "max" }),
});

/** The game, and the state that it was in after each command. */
export function playOut({ rules, maxRounds, seed, first, placesFirst, names, moves }) {
  const players = names.map((name) => ({ name, kind: "human" }));
  const game = createGame({ rules: { ...rules, maxRounds }, seed, first, players });
  const states = [game.state];
  const submit = (command) => {
    game.submit(command);
    states.push(game.state);
  };
  submit({ type: "place", player: placesFirst });
  submit({ type: "place", player: 1 - placesFirst });
  for (const [index, { kind, square }] of moves.entries()) {
    const player = game.state.turn;
    if (player === null) break;
    const { ships, marks, size } = game.state.boards[1 - player];
    const targets = ships.flatMap(shipSquares);
    const unhit = targets.find(({ row, col }) => !marks[row * size + col]);
    const aim = { aimed: unhit, repeat: targets[0], junk: "secret input" }[kind] ?? square;
    submit({
      type: kind === "resign" ? "forfeit" : "fire",
      player: kind === "out of turn" ? 1 - player : player,
      square: aim,
      line: index + 1,
    });
  }
  return { game, states };
}
