import { and } from "xstate";

/** What XState's `and()`, `or()` and `not()` return. Only `check` tells them apart. */
interface Combination {
  readonly check?: unknown;
  readonly guards?: readonly unknown[];
}

/** The named guards on an arrow, all of which must pass, in the order in which they run. */
export function guardNames(guard: unknown): string[] {
  if (guard === undefined) return [];
  if (typeof guard === "string") return [guard];
  const { check, guards } = guard as Combination;
  if (guards && check === (and([]) as Combination).check) return guards.flatMap(guardNames);
  throw new TypeError("the inspector shows only named guards, alone or in and([...])");
}
