import { InvalidArgumentError, type Command } from "commander";
import { ROOM_NAME, SEAT_TOKEN } from "../../network/names.ts";
import { CLOCK_SECONDS } from "../../network/time-limit.ts";
import { ruleSets } from "../../rules/presets.ts";
import {
  examples,
  inputOption,
  nameOption,
  opponentOption,
  rulesOption,
  seedOption,
  timeoutOption,
  trafficOption,
  wholeNumber,
} from "../options.ts";
import type { JoinOptions, RoomAddress } from "./join-room.ts";

function roomAddress(text: string): RoomAddress {
  const url = URL.canParse(text) ? new URL(text) : null;
  const [, path, room = ""] = /^(.*\/play\/([^/]+))\/?$/.exec(url?.pathname ?? "") ?? [];
  if (!url || !/^(http|ws)s?:$/.test(url.protocol) || !path) {
    throw new InvalidArgumentError("It must look like http://HOST:PORT/play/ROOM.");
  }
  if (!ROOM_NAME.test(room)) {
    throw new InvalidArgumentError("A room's name has 1 to 100 letters, digits, or any of - _ . ~");
  }
  const token = new URLSearchParams(url.hash.slice(1)).get("seat");
  if (token !== null && !SEAT_TOKEN.test(token)) {
    throw new InvalidArgumentError("What follows #seat= is not a whole seat token.");
  }
  return { url: url.origin.replace(/^ws/, "http") + path, token };
}

export function addJoin(program: Command): void {
  program
    .command("join")
    .description("take a seat in a room of battleship serve, and play from stdin")
    .argument("<URL>", "the room: http://HOST:PORT/play/ROOM", roomAddress)
    .argument("[FLEET]", "your fleet: a file, or the word random")
    .addOption(rulesOption(ruleSets.classic))
    .option(
      "--clock <SECONDS>",
      "the time for each move, if you open the room",
      wholeNumber(CLOCK_SECONDS.least, CLOCK_SECONDS.most),
    )
    .addOption(nameOption("your name"))
    .addOption(opponentOption("who plays this seat for you"))
    .addOption(seedOption("decides your random fleet and that player's shots"))
    .addOption(inputOption())
    .addOption(timeoutOption())
    .addOption(trafficOption())
    .addHelpText(
      "after",
      examples(
        "battleship join http://127.0.0.1:8183/play/lunch --name Ada --clock 30",
        "battleship join http://127.0.0.1:8183/play/lunch --opponent expert",
      ),
    )
    .action(
      async (
        address: RoomAddress,
        file: string | undefined,
        flags: JoinOptions,
        command: Command,
      ) => {
        const { join } = await import("./join-room.ts");
        const isChosen = command.getOptionValueSource("rules") !== "default";
        await join(address, file, { ...flags, rules: isChosen ? flags.rules : undefined });
      },
    );
}
