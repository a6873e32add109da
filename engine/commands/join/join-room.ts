import type { Player, RuleSet, Ship } from "../../../machines/events.ts";
import { describeRules } from "../../formats/describe.ts";
import { RANDOM_FLEET } from "../../formats/fleet/read-fleet.ts";
import {
  describeOtherRules,
  fromRoomRules,
  isSameRuleSet,
  toRoomRules,
} from "../../network/room-rules.ts";
import { formatPlayer, type PlayerSpec } from "../../players/player-spec.ts";
import { ruleSets } from "../../rules/presets.ts";
import { randomFleet } from "../../rules/random-fleet.ts";
import { randomHex, seededRandom } from "../../rules/random.ts";
import { loadFleet } from "../../store/load-fleet.ts";
import { checkExists } from "../../store/read-file.ts";
import { Failure } from "../../text/failure.ts";
import { plural } from "../../text/figures.ts";
import { shellPath, shellWord } from "../../text/shell.ts";
import { Session, type SessionOptions } from "../session.ts";
import { playRemotely } from "./remote-table.ts";
import { RoomLink } from "./room-link.ts";

export interface RoomAddress {
  readonly url: string;
  /** Given, it takes back the seat that it holds. */
  readonly token: string | null;
}

export interface JoinOptions extends SessionOptions {
  readonly rules?: RuleSet;
  readonly clock?: number;
  readonly name?: string;
  readonly opponent?: PlayerSpec;
  readonly seed?: string;
}

export function join(
  address: RoomAddress,
  file: string | undefined,
  options: JoinOptions,
): Promise<void> {
  const session = new Session(options);
  const { outbox } = session;
  const { opponent: spec = { kind: "human" }, seed = randomHex() } = options;
  const token = address.token ?? randomHex();
  if (file && file !== RANDOM_FLEET) checkExists(file);
  const link = new RoomLink(address.url, token);

  /** The fleet and the opponent are checked first, so that a bad one takes up no seat. */
  async function takeSeat(): Promise<{
    rules: RuleSet;
    seat: Player | null;
    ships?: readonly Ship[];
  }> {
    for (;;) {
      const status = await link.until(({ status }) => status);
      const rules = status.rules
        ? fromRoomRules(status.rules)
        : (options.rules ?? ruleSets.classic);
      if (options.rules && !isSameRuleSet(rules, options.rules))
        outbox.note(`${describeOtherRules(rules, options.rules).replace(/^the/, "The")}.`);
      if (status.rules && typeof status.rules !== "string")
        outbox.note(`The room has rules of its own: ${describeRules(rules)}.`);
      if (status.seat === null && status.players.length === 2) return { rules, seat: null };
      const ships = loadFleet(rules, file, outbox.note);
      await session.openOpponent(rules, spec);
      const program = spec.kind === "human" ? undefined : spec.kind;
      const refusal = await link.ask({
        type: "sit",
        rules: toRoomRules(rules),
        name: options.name ?? program,
        clock: options.clock,
      });
      // Someone else may have sat down first.
      const seat = link.picture.status?.seat ?? null;
      if (seat !== null) return { rules, seat, ships };
      if (link.picture.status === status)
        throw new Failure("failed", `${address.url}: the server gave no seat: ${refusal?.message}`);
    }
  }

  return session
    .run(async () => {
      const { rules, seat, ships } = await takeSeat();
      const clock = link.picture.status?.clock;
      if (clock || options.clock) outbox.note(explainClock(clock, options.clock));
      if (seat === null) {
        outbox.note(
          link.picture.revealed
            ? "The game in this room is over; for a new one, choose another room."
            : "Both seats are taken, so you are watching.",
        );
        return playRemotely(session, link, { seed, seat: null });
      }
      session.resumeCommand = rejoinCommand({ ...address, token }, file, options);
      // This command plays one game, so the other player need not wait for a rematch.
      await link.ask({ type: "decline" });
      if (link.picture.events.length === 0)
        outbox.note(`Waiting for the other player at ${address.url}`);
      const opponent = await session.openOpponent(rules, spec);
      // A bot with no file is asked for a fleet of its own.
      const isRandom = spec.kind !== "bot" || file === RANDOM_FLEET;
      const fleet =
        ships ?? (isRandom ? randomFleet(rules, seededRandom(seed, "fleet", seat)) : null);
      await playRemotely(session, link, { seed, seat: { player: seat, opponent, fleet } });
    })
    .finally(() => link.close());
}

function explainClock(seconds: number | undefined, asked: number | undefined): string {
  if (seconds === undefined) return "The room has no clock.";
  const unlike = asked && asked !== seconds ? `, not ${asked}` : "";
  return `The room allows ${plural(seconds, "second")} for each move${unlike}.`;
}

function rejoinCommand(
  { url, token }: RoomAddress,
  file: string | undefined,
  { opponent, seed }: JoinOptions,
): string {
  const words = [`${url}#seat=${token}`, ...(file ? [file] : [])].map(shellPath);
  if (opponent) words.push("--opponent", shellPath(formatPlayer(opponent)));
  if (seed !== undefined) words.push(shellWord(`--seed=${seed}`));
  return `battleship join ${words.join(" ")}`;
}
