/**
 * Both statecharts. They are placed by hand because an automatic layout is twice the size, and
 * would not fit a small screen whole. A new arrow between two states that are already joined needs
 * nothing here. The tests name any other newcomer, and anything that overlaps.
 */

import { gameMachine, menuMachine } from "../../engine/browser.ts";
import type { Chart } from "./chart.ts";
import { layOut, type Places } from "./lay-out.ts";

const SIZE = { width: 812, height: 318 };

export const GAME_PLACES: Places = {
  ...SIZE,
  states: {
    setup: [6, 14, 194, 300],
    "setup.new": [68, 36, 70, 22],
    "setup.fleets": [12, 104, 182, 204],
    "setup.fleets.player0": [17, 128, 84, 175],
    "setup.fleets.player0.placing": [23, 164, 72, 22],
    "setup.fleets.player0.placed": [23, 266, 72, 24],
    "setup.fleets.player1": [105, 128, 84, 175],
    "setup.fleets.player1.placing": [111, 164, 72, 22],
    "setup.fleets.player1.placed": [111, 266, 72, 24],
    turns: [326, 14, 204, 300],
    "turns.player0": [348, 116, 160, 22],
    "turns.player1": [348, 202, 160, 22],
    decided: [718, 159, 82, 22],
    over: [718, 290, 82, 22],
  },
  routes: {
    "setup.new > setup.fleets": ["M103 58V104", 103, 77],
    "setup.fleets.player0.placing > setup.fleets.player0.placed": ["M59 186V266", 57, 224],
    "setup.fleets.player1.placing > setup.fleets.player1.placed": ["M147 186V266", 145, 224],
    "setup.fleets > turns.player0": ["M194 127H348", 259, 127],
    "setup.fleets > turns.player1": ["M194 213H348", 259, 213],
    "setup.fleets > decided": ["M178 104V10q0-6 6-6H772q6 0 6 6V159", 744, 60],
    "turns.player0 > turns.player0": ["M384 116V68H472V116", 426, 68],
    "turns.player0 > turns.player1": ["M384 138V202", 384, 167],
    "turns.player1 > turns.player0": ["M472 202V138", 472, 173],
    "turns.player1 > turns.player1": ["M472 224V272H384V224", 426, 272],
    "turns.player0 > decided": ["M508 127H732q6 0 6 6V159", 620, 125],
    "turns.player1 > decided": ["M508 213H732q6 0 6-6V181", 620, 215],
    "turns > decided": ["M530 170H718", 620, 170],
    "decided > over": ["M778 181V290", 746, 256],
  },
};

export const MENU_PLACES: Places = {
  ...SIZE,
  states: {
    name: [16, 20, 104, 22],
    humanFleet: [16, 108, 104, 22],
    cpuFleet: [16, 276, 104, 30],
    badAnswer: [152, 190, 104, 24],
    choosing: [350, 10, 180, 304],
    "choosing.firstTry": [368, 46, 144, 22],
    "choosing.invalidChoice": [368, 160, 144, 22],
    "choosing.underConstruction": [368, 274, 144, 22],
    playing: [686, 10, 120, 166],
    "playing.easy": [700, 46, 94, 22],
    "playing.medium": [700, 94, 94, 22],
    "playing.emulation": [700, 142, 94, 22],
    done: [694, 234, 106, 24],
    notAChoice: [694, 286, 106, 24],
  },
  routes: {
    "name > humanFleet": ["M68 42V108", 68, 72],
    "humanFleet > cpuFleet": ["M68 130V276", 68, 202],
    "humanFleet > badAnswer": ["M120 119H198q6 0 6 6V190", 204, 152],
    "cpuFleet > badAnswer": ["M120 283H198q6 0 6-6V214", 204, 250],
    "cpuFleet > choosing": ["M120 298H350", 278, 298],
    "choosing > choosing.invalidChoice": ["M350 92H434q6 0 6 6V160", 440, 124],
    "choosing > choosing.underConstruction": ["M350 206H434q6 0 6 6V274", 440, 238],
    "choosing > playing.easy": ["M530 57H700", 604, 57],
    "choosing > playing.medium": ["M530 105H700", 604, 105],
    "choosing > playing.emulation": ["M530 153H700", 604, 153],
    "choosing > done": ["M530 246H694", 604, 246],
    "choosing > notAChoice": ["M530 298H694", 604, 298],
    "playing > done": ["M746 176V234", 746, 202],
  },
};

export const CHARTS: Readonly<Record<"game" | "menu", Chart>> = {
  game: layOut(gameMachine, GAME_PLACES),
  menu: layOut(menuMachine, MENU_PLACES),
};
