// boardgame.io's server with a small game, for bench/server.py: node server.mjs PORT CELLS MOVES [FOLDER]
import { FlatFile, Origins, Server } from "boardgame.io/dist/cjs/server.js";

const [port, cells, moves] = process.argv.slice(2, 5).map(Number);
const folder = process.argv[5];

/** @typedef {{ owner: number, tile: string, die: { colour: string, face: string } }} Cell */

/** Players take turns to mark a cell. The cells are there to make a state as large as Bebop's. */
const marks = {
  name: "marks",
  setup: () => ({
    moves: 0,
    cells: Array.from({ length: cells }, () => ({
      owner: -1,
      tile: "basic",
      die: { colour: "red", face: "keys" },
    })),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /**
     * @param {{ G: { moves: number, cells: Cell[] }, playerID: string }} context
     * @param {number} cell
     */
    mark: ({ G, playerID }, cell) => {
      G.cells[cell].owner = Number(playerID);
      G.moves += 1;
    },
  },
  /** @param {{ G: { moves: number } }} context */
  endIf: ({ G }) => (G.moves >= moves ? { draw: true } : undefined),
  // Its default keeps whole states for undo in every message, which would slow it.
  disableUndo: true,
};

const db = folder ? new FlatFile({ dir: folder }) : undefined;
const server = Server({ games: [marks], origins: [Origins.LOCALHOST], db });
// Its own `run` listens on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (/** @type {number} */ at, /** @type {() => void} */ then) =>
  listen(at, "127.0.0.1", then);
await server.run(port);
console.log("ready");
