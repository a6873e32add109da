import type { Colors } from "picocolors/types.js";
import type { Scanner } from "../formats/scanner.ts";
import type { DialogueIo } from "./dialogue.ts";

/** Every colour leaves the text as it is. */
const NO_COLORS = new Proxy({} as Colors, { get: () => String });

/** A dialogue's surroundings away from any terminal: plain text, and no notes. */
export function textIo(input: Scanner, say: DialogueIo["say"] = () => undefined): DialogueIo {
  const note = (): void => undefined;
  return { input, say, note, colors: NO_COLORS, isKeyboard: false, echoesInput: false };
}
