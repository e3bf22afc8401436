// node alone.js DECK SECONDS: moves a second of CPU time through boardgame.io's bare reducer.

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");
const { duelWith } = require("./duel.js");
const { playerWith } = require("./player.js");

const cards = require(process.argv[2]);
const game = ProcessGameConfig(duelWith(cards));
const reduce = CreateGameReducer({ game });
const player = playerWith(cards);

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

function playOne() {
  let state = InitializeGame({ game, numPlayers: 5 });
  while (state.G.stage !== "over") {
    const { G, ctx } = state;
    const [type, input] =
      G.stage === "level" ? ["nameLevel", player.level()] : ["answer", player.answer(G.question.text)];
    state = reduce(state, {
      type: "MAKE_MOVE",
      payload: { type, args: [input], playerID: ctx.currentPlayer },
    });
    if (state.transients) throw new Error(`A move was refused: ${JSON.stringify(state.transients)}`);
  }
  return state._stateID;
}

function rate(seconds) {
  const began = cpuSeconds();
  let [games, moves] = [0, 0];
  for (; cpuSeconds() - began < seconds; games++) moves += playOne();
  return { rate: moves / (cpuSeconds() - began), length: moves / games };
}

rate(Number(process.argv[3])); // to warm up
console.log(JSON.stringify(rate(Number(process.argv[3]))));
