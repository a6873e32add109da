import type { GameCourse } from "../games/case.ts";
import { eecs183Games } from "./eecs183.ts";
import { umbcGames } from "./umbc.ts";

export const COURSES: readonly GameCourse[] = [eecs183Games(), umbcGames()];

export const courseNamed = (name: string): GameCourse =>
  COURSES.find(({ rules }) => rules.name === name) as GameCourse;
