// One table's five sockets, for each server. Both use the same WebSocket client and read as little as they can.

const { once } = require("node:events");
const WebSocket = require("ws");

const PLAYERS = [0, 1, 2, 3, 4];

async function post(url, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const reply = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${url}: ${await reply.text()}`);
  return reply.json();
}

const startsWith = (data, text) => data.latin1Slice(0, Math.min(text.length, data.length)) === text;

class Table {
  sockets = [];
  latest = []; // each socket's last update, unread
  awaited = 0;

  constructor(origin, player) {
    Object.assign(this, { origin, player });
  }

  connect(path, headers, onMessage) {
    const options = { headers, perMessageDeflate: false, skipUTF8Validation: true };
    const socket = new WebSocket(this.origin.replace("http", "ws") + path, options);
    socket.on("message", onMessage);
    socket.on("close", (code) => {
      throw new Error(`The server closed a socket with ${code}.`);
    });
    this.sockets.push(socket);
    return socket;
  }

  // Resolves to the milliseconds until all five sockets had their update.
  act() {
    return new Promise((resolve) => {
      Object.assign(this, { resolve, awaited: PLAYERS.length });
      const send = this.nextMove();
      this.sentAt = performance.now();
      send();
    });
  }

  updated(place, data) {
    this.latest[place] = data;
    if (--this.awaited === 0) this.resolve(performance.now() - this.sentAt);
  }

  expectVersion(version) {
    if (version !== (this.version ?? version - 1) + 1)
      throw new Error("A move did not make one new version.");
    this.version = version;
  }
}

class Skullery extends Table {
  async open() {
    const made = { game: "trivia", options: { thumbs: false } };
    const { code, host_token } = await post(
      `${this.origin}/api/tables`,
      made,
      process.env.SKULLERY_OWNER_KEY,
    );
    const path = `/api/tables/${code}`;
    const seats = [];
    for (const place of PLAYERS)
      seats.push(await post(`${this.origin}${path}/seats`, { name: `Player ${place}` }));
    this.seats = seats.map(({ seat }) => seat);
    this.host = (type) => post(`${this.origin}${path}/host`, { command: { type } }, host_token);
    await this.host("start");
    for (const [place, { token }] of seats.entries()) {
      const socket = this.connect(`${path}/live`, { Authorization: `Bearer ${token}` }, (data) => {
        if (startsWith(data, '{"type":"update"')) this.updated(place, data);
        else if (!startsWith(data, '{"type":"saved"')) throw new Error(String(data));
      });
      await once(socket, "message");
    }
  }

  nextMove() {
    const { version, view } = JSON.parse(this.latest[0]);
    this.expectVersion(version);
    this.isRematch = view.stage === "over";
    if (this.isRematch) return () => this.host("rematch");
    const place = this.seats.indexOf(view.speaker);
    const action =
      view.stage === "level"
        ? { type: "name_level", level: this.player.level() }
        : { type: "answer", text: this.player.answer(view.question.text) };
    const prompt = JSON.parse(this.latest[place]).prompts[0].id;
    return () => this.sockets[place].send(JSON.stringify({ id: `move ${version}`, action, prompt }));
  }
}

// Speaks Socket.IO's wire format itself, since the stock client would make the load the bottleneck.
class BoardgameIo extends Table {
  async open() {
    const lobby = `${this.origin}/games/duel`;
    this.match = (await post(`${lobby}/create`, { numPlayers: PLAYERS.length })).matchID;
    this.credentials = [];
    for (const place of PLAYERS) {
      const wish = { playerID: String(place), playerName: `Player ${place}` };
      this.credentials.push((await post(`${lobby}/${this.match}/join`, wish)).playerCredentials);
      await new Promise((synced) => {
        const socket = this.connect("/socket.io/?EIO=4&transport=websocket", {}, (data) => {
          if (startsWith(data, '42/duel,["update"')) this.updated(place, data);
          else if (startsWith(data, "2")) socket.send("3");
          else if (startsWith(data, "0")) socket.send("40/duel,");
          else if (startsWith(data, "40"))
            this.emit(place, "sync", this.match, wish.playerID, this.credentials[place]);
          else if (startsWith(data, '42/duel,["sync"')) synced((this.latest[place] = data));
        });
      });
    }
  }

  emit(place, ...message) {
    this.sockets[place].send(`42/duel,${JSON.stringify(message)}`);
  }

  nextMove() {
    const [, , body] = JSON.parse(this.latest[0].subarray("42/duel,".length));
    const { G, ctx, _stateID } = body.state ?? body;
    this.expectVersion(_stateID);
    this.isRematch = G.stage === "over";
    const playerID = ctx.currentPlayer;
    const payload = { type: "rematch", args: [], playerID, credentials: this.credentials[playerID] };
    if (G.stage === "level") Object.assign(payload, { type: "nameLevel", args: [this.player.level()] });
    if (G.stage === "question")
      Object.assign(payload, { type: "answer", args: [this.player.answer(G.question.text)] });
    return () =>
      this.emit(playerID, "update", { type: "MAKE_MOVE", payload }, _stateID, this.match, playerID);
  }
}

module.exports = { skullery: Skullery, "boardgame.io": BoardgameIo, post };
