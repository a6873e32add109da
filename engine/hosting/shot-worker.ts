import type { Square } from "../../machines/events.ts";
import { chooseShot } from "../players/choose-shot.ts";

export default (question: Parameters<typeof chooseShot>): Square => chooseShot(...question);
