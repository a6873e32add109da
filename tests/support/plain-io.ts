import pc from "picocolors";
import { Scanner } from "../../engine/formats/scanner.ts";

/** A dialogue's input and output as plain text. */
export function plainIo(input, extra = {}) {
  const io = {
    input: new Scanner("stdin", [Buffer.from(input)]),
    said: "",
    say: (text) => void (io.said += text),
    note: () => undefined,
    colors: pc.createColors(false),
    isKeyboard: false,
    echoesInput: false,
    ...extra,
  };
  return io;
}
