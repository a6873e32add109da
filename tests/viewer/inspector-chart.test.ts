import { createMachine, or } from "xstate";
import { describe, expect, test } from "vitest";
import { gameMachine } from "../../machines/game.ts";
import { menuMachine } from "../../machines/menu.ts";
import { isWithin, labelLines } from "../../viewer/inspector/chart.ts";
import { layOut } from "../../viewer/inspector/lay-out.ts";

const holds = (outer, inner, slack = 0) =>
  inner.x >= outer.x - slack &&
  inner.y >= outer.y - slack &&
  inner.x + inner.width <= outer.x + outer.width + slack &&
  inner.y + inner.height <= outer.y + outer.height + slack;

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const below = (node) => Object.values(node.states).flatMap((child) => [child, ...below(child)]);

describe.each([gameMachine, menuMachine])("the chart of $id", async (machine) => {
  const chart = await layOut(machine);
  const stateAt = (path) => chart.states.find((state) => state.path === path);

  test("has every state and arrow of the machine", () => {
    const nodes = below(machine.root);
    expect(chart.states.map(({ path }) => `${machine.id}.${path}`)).toEqual(
      nodes.map(({ id }) => id),
    );
    const arrows = nodes.flatMap((node) => [...node.transitions.values()].flat());
    expect(new Set(chart.arrows.map(({ id }) => id)).size).toBe(arrows.length);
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
      const numbers = line.match(/-?\d+/g).map(Number);
      const point = ([x, y]) => ({ x, y, width: 0, height: 0 });
      expect(holds(stateAt(source), point(numbers), 1), id).toBe(true);
      expect(holds(stateAt(target ?? source), point(numbers.slice(-2)), 1), id).toBe(true);
    }
  });
});

test("a label names the event and each guard", async () => {
  const { arrows } = await layOut(gameMachine);
  const labels = arrows.map((arrow) => labelLines(arrow).join(" "));
  expect(labels).toContain("shot.fired [sinksLastShip & isPlayer0]");
  expect(labels).toContain("onDone [player0MovesFirst]");
});

test("a guard that the chart would misstate fails the build", async () => {
  const machine = createMachine({
    initial: "a",
    states: { a: { on: { go: { guard: or(["x", "y"]), target: "b" } } }, b: {} },
  });
  await expect(layOut(machine)).rejects.toThrow("only named guards");
});
