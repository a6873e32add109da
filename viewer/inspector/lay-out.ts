/** Runs at build time only: elkjs is four times the size of the whole page. */

import ELK, { type ElkExtendedEdge, type ElkNode, type ElkPoint } from "elkjs";
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { actionNames, guardNames } from "../../engine/browser.ts";
import { arrowId, FONT_SIZE, labelLines, LINE_HEIGHT, type Box, type Chart } from "./chart.ts";

// The widest of the usual monospace fonts.
const CHARACTER_WIDTH = 0.605 * FONT_SIZE;
const CORNER_RADIUS = 6;

const SPACING = {
  "elk.spacing.nodeNode": "14",
  "elk.spacing.edgeNode": "10",
  "elk.spacing.edgeEdge": "10",
  "elk.spacing.edgeLabel": "2",
  "elk.spacing.nodeSelfLoop": "18",
  "elk.layered.spacing.nodeNodeBetweenLayers": "12",
  "elk.layered.spacing.edgeNodeBetweenLayers": "12",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "7",
  "elk.layered.nodePlacement.bk.fixedAlignment": "BALANCED",
};

const ROOT_OPTIONS = {
  ...SPACING,
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  "elk.hierarchyHandling": "INCLUDE_CHILDREN",
  "elk.json.shapeCoords": "ROOT",
  "elk.json.edgeCoords": "ROOT",
  "elk.padding": "[top=12,left=4,bottom=4,right=4]",
};

const pathOf = (state: AnyStateNode): string => state.path.join(".");

const childrenOf = (state: AnyStateNode): AnyStateNode[] => Object.values(state.states);

function descendants(state: AnyStateNode): AnyStateNode[] {
  return childrenOf(state).flatMap((child) => [child, ...descendants(child)]);
}

function describeArrow(arrow: AnyTransitionDefinition) {
  const [target] = arrow.target ?? [];
  return {
    id: arrowId(arrow),
    source: pathOf(arrow.source),
    target: target ? pathOf(target) : null,
    event: arrow.eventType,
    guards: guardNames(arrow.guard),
    actions: actionNames({ arrows: [arrow] }),
  };
}

function toNode(state: AnyStateNode): ElkNode {
  const children = childrenOf(state).map(toNode);
  if (children.length === 0) {
    return { id: pathOf(state), width: state.key.length * 8 + 40, height: 28 };
  }
  const layoutOptions = { ...SPACING, "elk.padding": "[top=34,left=12,bottom=10,right=12]" };
  return { id: pathOf(state), children, layoutOptions };
}

function toEdge(arrow: ReturnType<typeof describeArrow>): ElkExtendedEdge {
  const lines = labelLines(arrow);
  const label = {
    text: arrow.id,
    width: Math.max(...lines.map((line) => line.length)) * CHARACTER_WIDTH + 10,
    height: lines.length * LINE_HEIGHT + 6,
    layoutOptions: { "elk.edgeLabels.inline": "true" },
  };
  const { id, source, target } = arrow;
  return { id, sources: [source], targets: [target ?? source], labels: [label] };
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box> = {}): Box {
  const { round } = Math;
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}

/** SVG path data through the points, with its corners rounded. */
function roundedLine(points: readonly ElkPoint[]): string {
  const format = ({ x, y }: ElkPoint): string => `${Math.round(x)} ${Math.round(y)}`;
  const toward = (from: ElkPoint, to: ElkPoint): string => {
    const share = Math.min(CORNER_RADIUS / Math.hypot(to.x - from.x, to.y - from.y), 0.5);
    return format({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  };
  const parts = points.map((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    if (!before || !after) return (before ? "L" : "M") + format(point);
    return `L${toward(point, before)}Q${format(point)} ${toward(point, after)}`;
  });
  return parts.join("");
}

/** Every state and arrow of the machine's own definition, each with its place. */
export async function layOut(machine: AnyStateMachine): Promise<Chart> {
  const states = descendants(machine.root);
  const arrows = states
    .flatMap((state) => [...state.transitions.values()].flat())
    .map(describeArrow);
  const graph: ElkNode = await new ELK().layout({
    id: machine.id,
    layoutOptions: ROOT_OPTIONS,
    children: childrenOf(machine.root).map(toNode),
    edges: arrows.map(toEdge),
  });
  const flatten = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(flatten)];
  const nodes = new Map(flatten(graph).map((node) => [node.id, node]));
  const { width, height } = boxOf(graph);
  return {
    width,
    height,
    states: states.map((state) => ({
      path: pathOf(state),
      name: state.key,
      type: state.type,
      initial: state.parent?.config.initial === state.key,
      region: state.parent?.type === "parallel",
      ...boxOf(nodes.get(pathOf(state))),
    })),
    arrows: arrows.map((arrow) => {
      const { sections = [], labels = [] } = graph.edges?.find(({ id }) => id === arrow.id) ?? {};
      const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]);
      return { ...arrow, line: roundedLine(points), label: boxOf(labels[0]) };
    }),
  };
}
