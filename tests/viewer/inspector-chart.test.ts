import { createMachine, or } from "xstate";
import { describe, expect, test } from "vitest";
import { gameMachine } from "../../machines/game.ts";
import { menuMachine } from "../../machines/menu.ts";
import { isWithin, labelLines } from "../../viewer/inspector/chart.ts";
import { CHARTS, GAME_PLACES, MENU_PLACES } from "../../viewer/inspector/charts.ts";
import { layOut } from "../../viewer/inspector/lay-out.ts";

const holds = (outer, inner, slack = 0) =>
  inner.x >= outer.x - slack &&
  inner.y >= outer.y - slack &&
  inner.x + inner.width <= outer.x + outer.width + slack &&
  inner.y + inner.height <= outer.y + outer.height + slack;

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Where a path of M, H, V and q commands begins and ends. */
function endsOf(line) {
  const points = [];
  let [x, y] = [0, 0];
  for (const [, command, values] of line.matchAll(/([MHVq])([^MHVq]+)/g)) {
    const [a, b, dx, dy] = values.match(/-?\d+/g).map(Number);
    [x, y] = { M: [a, b], H: [a, y], V: [x, a], q: [x + dx, y + dy] }[command];
    points.push({ x, y, width: 0, height: 0 });
  }
  return [points[0], points.at(-1)];
}

const below = (node) => Object.values(node.states).flatMap((child) => [child, ...below(child)]);

describe.each([gameMachine, menuMachine])("the chart of $id", (machine) => {
  const chart = CHARTS[machine.id];
  const stateAt = (path) => chart.states.find((state) => state.path === path);

  test("has every state and arrow of the machine", () => {
    const nodes = below(machine.root);
    expect(chart.states.map(({ path }) => `${machine.id}.${path}`)).toEqual(
      nodes.map(({ id }) => id),
    );
    const arrows = nodes.flatMap((node) => [...node.transitions.values()].flat());
    expect(new Set(chart.arrows.map(({ id }) => id)).size).toBe(arrows.length);
  });

  test("has a place for each state and route, and for nothing else", () => {
    const { states, routes } = { game: GAME_PLACES, menu: MENU_PLACES }[machine.id];
    const used = chart.arrows.map(({ source, target }) => `${source} > ${target ?? source}`);
    expect(Object.keys(states).sort()).toEqual(chart.states.map(({ path }) => path).sort());
    expect(new Set(Object.keys(routes))).toEqual(new Set(used));
  });

  test("nests each state in its parents and keeps the others apart", () => {
    for (const a of chart.states) {
      for (const b of chart.states.filter(({ path }) => !isWithin(a.path, path))) {
        if (isWithin(b.path, a.path)) expect(holds(a, b), `${b.path} in ${a.path}`).toBe(true);
        else expect(overlap(a, b), `${b.path} on ${a.path}`).toBe(false);
      }
    }
  });

  test("puts no label on another, on a leaf or off the chart", () => {
    const labels = chart.arrows.map(({ label }) => label);
    const leaves = chart.states.filter(({ type }) => type === "atomic" || type === "final");
    for (const label of labels) {
      expect(holds({ x: 0, y: 0, ...chart }, label)).toBe(true);
      expect([...labels, ...leaves].filter((box) => overlap(box, label))).toEqual([label]);
    }
  });

  test("runs each arrow from its source to its target", () => {
    for (const { id, line, source, target } of chart.arrows) {
      const [start, end] = endsOf(line);
      expect(holds(stateAt(source), start, 1), id).toBe(true);
      expect(holds(stateAt(target ?? source), end, 1), id).toBe(true);
    }
  });
});

test("a label names the event and each guard", () => {
  const { arrows } = CHARTS.game;
  const labels = arrows.map((arrow) => labelLines(arrow).join(" "));
  expect(labels).toContain("shot.fired [sinksLastShip & isPlayer0]");
  expect(labels).toContain("shot.fired [hitShootsAgain & isPlayer0]");
  expect(labels).toContain("shot.fired [salvoHasShotsLeft & isPlayer1]");
  expect(labels).toContain("onDone [player0MovesFirst]");
});

test("a guard that the chart would misstate is refused", () => {
  const machine = createMachine({
    initial: "a",
    states: { a: { on: { go: { guard: or(["x", "y"]), target: "b" } } }, b: {} },
  });
  expect(() => layOut(machine, GAME_PLACES)).toThrow("only named guards");
});
