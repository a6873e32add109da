import type { RuleSet, Ship } from "../../machines/events.ts";
import { loadFleetWith } from "../formats/fleet/read-fleet.ts";
import { LIMITS } from "../rules/limits.ts";
import { decodeText } from "../text/encoding.ts";
import { Failure } from "../text/failure.ts";
import { formatBytes } from "../text/figures.ts";
import { readCapped } from "./read-file.ts";

/** A fleet file or a script of shots. */
export function readSmallFile(file: string): Uint8Array {
  const bytes = readCapped(file, LIMITS.fleetFileBytes);
  if (bytes.length <= LIMITS.fleetFileBytes) return bytes;
  const limit = formatBytes(LIMITS.fleetFileBytes);
  throw new Failure("bad-input", `${file}: the file is longer than ${limit}`);
}

export const readSmallText = (file: string): string => decodeText(readSmallFile(file));

export function loadFleet(
  rules: RuleSet,
  file: string | undefined,
  warn: (message: string) => void,
): readonly Ship[] | undefined {
  return loadFleetWith(readSmallFile, rules, file, warn);
}
