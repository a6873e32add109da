// Battleship for boardgame.io, doing no more than it must: no undo, no secrets, no checks of a fleet.
const { Client } = require("boardgame.io/client");
const { INVALID_MOVE } = require("boardgame.io/core");
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");

const { original } = require("immer");

const SIZE = 10;

const game = {
  disableUndo: true,
  setup: () => ({ boards: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** `ships` holds each ship's squares, as places in row order. */
    place({ G }, ships) {
      if (G.boards.length === 2) return INVALID_MOVE;
      const marks = new Array(SIZE * SIZE).fill(null);
      G.boards.push({ ships, marks, sunk: [] });
    },
    fire({ G, playerID }, square) {
      const board = G.boards[1 - playerID];
      if (board?.marks[square] !== null) return INVALID_MOVE;
      const ship = original(board.ships).find((squares) => squares.includes(square));
      board.marks[square] = ship ? "hit" : "miss";
      if (ship?.every((part) => board.marks[part])) board.sunk.push(ship.length);
    },
  },
  endIf({ G }) {
    const loser = G.boards.findIndex(({ ships, sunk }) => sunk.length === ships.length);
    if (loser >= 0) return { winner: 1 - loser };
  },
};

/** The final state, with its log. */
exports.play = (fleets, shots) => {
  const client = Client({ game, numPlayers: 2, debug: false });
  for (const ships of fleets) client.moves.place(ships);
  for (const square of shots) client.moves.fire(square);
  return client.getState();
};

const processed = ProcessGameConfig(game);
const reducer = CreateGameReducer({ game: processed });

/** As its own debug panel goes back in time: the reducer, over the log's actions. */
exports.replay = (text) =>
  JSON.parse(text)
    .filter(({ automatic, action }) => !automatic && action.type === "MAKE_MOVE")
    .reduce(
      (state, { action }) => reducer(state, action),
      InitializeGame({ game: processed, numPlayers: 2 }),
    );
