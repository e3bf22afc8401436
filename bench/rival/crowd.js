// node crowd.js DECK ORIGIN SERVER_PID WATCHERS: ten people play party duels on Skullery while others watch.

const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const WebSocket = require("ws");
const { anyOf, playerWith } = require("./player.js");
const { cpuSeconds, kilobytes, untilIdle } = require("./process.js");
const { post } = require("./tables.js");

const PLAYERS = 10;
const WARM_UP = 100;
const ACTIONS = 600;
const MILLISECONDS_APART = 15; // long enough for every socket to have its update

const [deck, origin, pid, watchers] = process.argv.slice(2);
const player = playerWith(require(deck));
const lastArrival = { players: 0, everyone: 0 };

async function connect(path, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(`${origin.replace("http", "ws")}${path}/live`, { headers });
  socket.on("message", (data) => {
    lastArrival.everyone = performance.now();
    if (token) lastArrival.players = lastArrival.everyone;
    if (data.latin1Slice(0, 16) === '{"type":"update"') socket.latest = data;
    else socket.emit("reply", JSON.parse(data));
  });
  socket.on("close", (code) => {
    throw new Error(`The server closed a socket with ${code}.`);
  });
  await once(socket, "message");
  return socket;
}

function actionFor({ form, choices, kind }, view) {
  if (!form) return (kind === "reveal" ? choices[0] : anyOf(choices)).action;
  return { ...form.action, text: player.answer(view.in_play[0].face.text) };
}

async function main() {
  await untilIdle(origin, pid);
  const made = { game: "trivia", options: { style: "party" }, pace: "instant" };
  const { code, host_token } = await post(`${origin}/api/tables`, made, process.env.SKULLERY_OWNER_KEY);
  const path = `/api/tables/${code}`;
  const host = (type) => post(`${origin}${path}/host`, { command: { type } }, host_token);
  const phones = [];
  for (let place = 0; place < PLAYERS; place++) {
    const { token } = await post(`${origin}${path}/seats`, { name: `Player ${place}` });
    phones.push(await connect(path, token));
  }
  await host("start");
  await untilIdle(origin, pid);
  const before = kilobytes(pid);
  const screens = [];
  while (screens.length < Number(watchers)) screens.push(await connect(path));
  const watcher_kb = (kilobytes(pid) - before) / Math.max(1, screens.length);

  const times = { players: [], everyone: [] };
  let cpu = 0;
  for (let count = -WARM_UP; count < ACTIONS; count++) {
    if (count === 0) cpu = cpuSeconds(pid);
    if (JSON.parse(phones[0].latest).outcome) await host("rematch").then(() => sleep(MILLISECONDS_APART));
    const asked = phones.flatMap((phone) => {
      const { prompts, view } = JSON.parse(phone.latest);
      return prompts.filter((each) => each.holds_up_play).map((prompt) => ({ phone, prompt, view }));
    });
    const { phone, prompt, view } = anyOf(asked);
    const message = JSON.stringify({ id: count + WARM_UP, action: actionFor(prompt, view), prompt: prompt.id });
    const sentAt = performance.now();
    phone.send(message);
    const [reply] = await once(phone, "reply");
    if (reply.type !== "saved") throw new Error(reply.error);
    do await sleep(MILLISECONDS_APART);
    while (performance.now() - lastArrival.everyone < MILLISECONDS_APART / 2);
    for (const who of count < 0 ? [] : ["players", "everyone"]) times[who].push(lastArrival[who] - sentAt);
  }
  const seen = new Set(screens.map((screen) => JSON.stringify(JSON.parse(screen.latest).view)));
  if (seen.size > 1) throw new Error("The watchers do not all see the same.");
  const figures = { cpu: ((cpuSeconds(pid) - cpu) * 1000) / ACTIONS, watcher_kb };
  for (const [who, each] of Object.entries(times)) {
    each.sort((a, b) => a - b);
    figures[`${who}_p50`] = each[each.length >> 1];
    figures[`${who}_p99`] = each[Math.floor(each.length * 0.99)];
  }
  console.log(JSON.stringify(figures));
  process.exit();
}

main();
