import { expect, test } from "vitest";
import { createActor } from "xstate";
import { menuMachine } from "../../machines/menu.ts";
import { defined, walk } from "./graph.ts";

const entered = (word) => ({ type: "word.entered", word, line: 1 });

function afterTyping(words, { smore = true, then = [] } = {}) {
  const actor = createActor(menuMachine, { input: { smore } }).start();
  for (const event of [...words.split(" ").filter(Boolean).map(entered), ...then]) {
    actor.send(event);
  }
  return actor.getSnapshot();
}

test("the menu asks for a name, then about each fleet, then for a choice", () => {
  const states = ["", "Ada", "Ada y", "Ada y n"].map((words) => afterTyping(words).value);
  expect(states).toEqual(["name", "humanFleet", "cpuFleet", { choosing: "firstTry" }]);
  expect(afterTyping("").context).toEqual({ smore: true, name: "", fromFile: [] });
  expect(afterTyping("Ada y n").context).toMatchObject({ name: "Ada", fromFile: [true, false] });
});

test.each(["n y", "N Y", "no yes", "No YES"])("%s answers no, then yes", (answers) => {
  expect(afterTyping(`Ada ${answers}`).context.fromFile).toEqual([false, true]);
});

test.each(["ye", "yess", "ay", "nope", "an", "1"])("%s is no answer, and ends the menu", (word) => {
  expect(afterTyping(`Ada ${word}`)).toMatchObject({ value: "badAnswer", status: "done" });
  expect(afterTyping(`Ada y ${word}`).value).toBe("badAnswer");
});

test.each([
  ["1", { playing: "easy" }],
  ["2", { playing: "medium" }],
  ["3", { playing: "emulation" }],
  ["+03", { playing: "emulation" }],
  ["0", { choosing: "invalidChoice" }],
  ["-1", { choosing: "invalidChoice" }],
  ["12", { choosing: "invalidChoice" }],
  ["5 9 1", { playing: "easy" }],
])("choosing %s leads to %j", (choices, state) => {
  expect(afterTyping(`Ada y y ${choices}`).value).toEqual(state);
});

test.each(["play", "1x", "x1", "1.0"])("%s is no number, and quits", (word) => {
  expect(afterTyping(`Ada y y ${word}`)).toMatchObject({ value: "notAChoice", status: "done" });
});

test("without S'more, choice 2 is under construction and the menu goes on", () => {
  expect(afterTyping("Ada y y 2", { smore: false }).value).toEqual({
    choosing: "underConstruction",
  });
  expect(afterTyping("Ada y y 2 1", { smore: false }).value).toEqual({ playing: "easy" });
});

test("choice 4, the end of input and the end of a game each close the menu", () => {
  const done = { value: "done", status: "done" };
  expect(afterTyping("Ada y y 4")).toMatchObject(done);
  expect(afterTyping("Ada y y", { then: [{ type: "input.ended" }] })).toMatchObject(done);
  expect(afterTyping("Ada y y 3", { then: [{ type: "game.finished" }] })).toMatchObject(done);
});

test("paths from the menu machine's graph reach every state and transition", () => {
  const words = ["y", "1", "2", "3", "4", "5"].map(entered);
  const { reached, steps } = walk(menuMachine, {
    events: [...words, { type: "input.ended" }, { type: "game.finished" }],
    inputs: [{ smore: true }, { smore: false }],
    serializeState: ({ value }) => JSON.stringify(value),
  });

  expect(reached).toEqual(defined(menuMachine));
  expect([reached.states.size, reached.arrows.size]).toEqual([15, 14]);
  for (const { from, event, to } of steps.filter((step) => step.from.matches("playing"))) {
    expect(to.value).toEqual(event.type === "game.finished" ? "done" : from.value);
  }
});
