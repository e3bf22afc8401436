// node server.js DECK: boardgame.io with its in-memory store, on a free port of 127.0.0.1.

const { Server, Origins } = require("boardgame.io/server");
const { duelWith } = require("./duel.js");

const server = Server({ games: [duelWith(require(process.argv[2]))], origins: [Origins.LOCALHOST] });

// It has no setting for the address, but hands `port` to Node's listen(), which also takes an object.
server.run({ port: { host: "127.0.0.1", port: 0 } }).then(({ appServer }) => {
  const { address, port } = appServer.address();
  console.log(`Running at http://${address}:${port}`);
});
