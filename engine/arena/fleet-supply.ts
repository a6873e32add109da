/** The fleets that `--fleets` deals: drawn from a family, or read from files. */

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Player, RuleSet, Ship } from "../../machines/events.ts";
import { familyFleet, FLEET_FAMILIES } from "../analysis/families.ts";
import { pick, seededRandom } from "../rules/random.ts";
import { loadFleet } from "../store/load-fleet.ts";
import { isFolder, reading } from "../store/read-file.ts";
import { Failure } from "../text/failure.ts";
import { plural } from "../text/figures.ts";
import type { Fixture, DealtFleet, FleetSupply } from "./plan.ts";

/** What systems, editors and people keep in a folder beside its fleets. */
const NO_FLEET = /^\.|^(thumbs\.db|desktop\.ini|readme(\.\w+)?)$|~$/i;

type Warn = (message: string) => void;

/** Every file is checked now, so that a bad one cannot end a run halfway. */
export function loadFleets(rules: RuleSet, text: string, warn: Warn): FleetSupply {
  const family = FLEET_FAMILIES.find((family) => family === text);
  if (family) {
    if (existsSync(text)) warn(`--fleets ${text} is the family; for your own, write ./${text}`);
    return { family };
  }
  const paths = filesAt(text);
  const files: DealtFleet[] = [];
  for (const path of paths) {
    try {
      files.push({ name: basename(path), ships: loadFleet(rules, path, warn) });
    } catch (error) {
      if (!(error instanceof Failure) || paths.length === 1) throw error;
      warn(error.message);
    }
  }
  if (files.length === paths.length) return { path: text, files };
  const count = `${paths.length - files.length} of ${plural(paths.length, "file")}`;
  throw new Failure("bad-input", `${text}: ${count} cannot be played under these rules`);
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) {
    const families = FLEET_FAMILIES.join(", ");
    throw new Failure("bad-input", `--fleets ${path}: it is no folder, nor one of ${families}`);
  }
  if (!isFolder(path)) return [path];
  const files = reading(path, () =>
    readdirSync(path)
      .filter((name) => !NO_FLEET.test(name))
      .sort()
      .map((name) => join(path, name))
      .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile() ?? true),
  );
  if (files.length > 0) return files;
  throw new Failure("bad-input", `${path}: there is no fleet file directly in this folder`);
}

export function supplyName(supply: FleetSupply): string {
  return "family" in supply ? supply.family : supply.path;
}

export function isUniform(supply: FleetSupply | null): boolean {
  return supply === null || ("family" in supply && supply.family === "uniform");
}

/** A lone player meets the files in turn. In a match they are drawn, so no order favours a seat. */
export function dealtFile(
  files: readonly DealtFleet[],
  { index, entrants, seed }: Fixture,
  player: Player,
): DealtFleet {
  const inTurn = entrants[1] === null ? files[index % files.length] : undefined;
  return inTurn ?? pick(seededRandom(seed, "fleet", player), files);
}

/** Undefined asks for the seed's random fleet. */
export function dealtFleet(
  supply: FleetSupply,
  rules: RuleSet,
  fixture: Fixture,
  player: Player,
): readonly Ship[] | undefined {
  if ("files" in supply) return dealtFile(supply.files, fixture, player).ships;
  if (isUniform(supply)) return undefined;
  const ships = familyFleet(supply.family, rules, seededRandom(fixture.seed, "fleet", player));
  if (ships) return ships;
  const cause = `no such fleet could be placed under these rules`;
  throw new Failure("bad-input", `--fleets ${supply.family}: ${cause}`);
}
