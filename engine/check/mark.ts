/** A mark counts the rules and functions that are right. docs/marking.md explains it. */

import { CHECKS, type Check } from "./checks.ts";
import type { CaseOutcome } from "./course.ts";
import type { Finding } from "./finding.ts";
import { groupBy } from "../system/groups.ts";
import type { FunctionResult } from "./source/functions.ts";

export interface TopicMark {
  readonly topic: string;
  readonly score: number;
  readonly maxScore: number;
  /** Its rules and functions that are wrong, and those that a bug kept from being judged. */
  readonly wrong: readonly string[];
  readonly notJudged: readonly string[];
  /** Whether the course keeps it from students. */
  readonly isHidden: boolean;
}

export interface Marking {
  readonly weights?: Readonly<Record<string, number>>;
  readonly hide?: readonly string[];
}

/** A rule or a function. */
export interface Item {
  readonly name: string;
  readonly topic: string;
  readonly points: number;
  readonly lost: number;
  readonly isJudged: boolean;
}

const POINTS = { result: 4, wording: 1 };

/** `findings` leaves out those that a function explains, so that no bug is charged twice. */
export function ruleItems(
  checks: readonly Check[],
  findings: readonly Finding[],
  cases: readonly CaseOutcome[] | null,
): Item[] {
  return checks.map((name) => {
    const { topic } = CHECKS[name];
    const points = topic === "Wording" ? POINTS.wording : POINTS.result;
    const isWrong = findings.some(({ check, isMarked }) => isMarked && check === name);
    const isHidden =
      !cases ||
      (cases.some(({ missed }) => missed.includes(name)) &&
        !cases.some(({ held }) => held.includes(name)));
    const lost = isWrong || isHidden ? points : 0;
    return { name, topic, points, lost, isJudged: isWrong || !isHidden };
  });
}

export function functionItems(results: readonly FunctionResult[]): Item[] {
  return results.map(({ name, topic, state, fault }) => {
    const isLost = state === "wrong" || state === "hidden";
    const lost = fault?.isWording ? POINTS.wording : isLost ? POINTS.result : 0;
    return { name, topic, points: POINTS.result, lost, isJudged: state !== "hidden" };
  });
}

export const sumOf = (numbers: readonly number[]): number =>
  Math.round(100 * numbers.reduce((sum, number) => sum + number, 0)) / 100;

export function markOf(items: readonly Item[], { weights, hide }: Marking): TopicMark[] {
  return groupBy(items, ({ topic }) => topic).map(([topic, own]) => {
    const [points, lost] = [sumOf(own.map((one) => one.points)), sumOf(own.map((one) => one.lost))];
    const maxScore = weights?.[topic] ?? points;
    return {
      topic,
      score: sumOf([(maxScore * (points - lost)) / points]),
      maxScore,
      wrong: own.filter((one) => one.isJudged && one.lost > 0).map(({ name }) => name),
      notJudged: own.filter((one) => !one.isJudged).map(({ name }) => name),
      isHidden: hide?.includes(topic) ?? false,
    };
  });
}
