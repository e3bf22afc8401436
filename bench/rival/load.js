// node load.js DECK KIND ORIGIN SERVER_PID SECONDS: plays 200 tables flat out, then at 200 actions a second.

const { setTimeout: sleep } = require("node:timers/promises");
const { playerWith } = require("./player.js");
const { cpuSeconds, kilobytes, untilIdle } = require("./process.js");

const TABLES = 200;
const STEADY_RATE = 200;
const WARM_UP_SECONDS = 3;

const [deck, kind, origin, pid, seconds] = process.argv.slice(2);
const Table = require("./tables.js")[kind];

async function flatOut(tables, seconds) {
  const [began, server, load] = [performance.now(), cpuSeconds(pid), cpuSeconds("self")];
  let actions = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (; performance.now() - began < seconds * 1000; actions++) await table.act();
    }),
  );
  const took = (performance.now() - began) / 1000;
  return {
    rate: actions / took,
    server_share: (cpuSeconds(pid) - server) / took,
    load_share: (cpuSeconds("self") - load) / took,
  };
}

// Actions go out on time whether or not earlier ones have come back, so a stall counts against each.
async function steady(tables, seconds) {
  const began = performance.now();
  const moves = [];
  for (let count = 0; count < seconds * STEADY_RATE; count++) {
    const early = began + (count * 1000) / STEADY_RATE - performance.now();
    if (early > 0) await sleep(early);
    await moves[count - tables.length];
    const table = tables[count % tables.length];
    // A rematch is not timed on either side: in Skullery it is no action, but the host's call over HTTP.
    moves.push(table.act().then((took) => (table.isRematch ? [] : took)));
  }
  const times = (await Promise.all(moves)).flat().sort((a, b) => a - b);
  return { p50: times[times.length >> 1], p99: times[Math.floor(times.length * 0.99)] };
}

async function main() {
  const player = playerWith(require(deck));
  await untilIdle(origin, pid);
  const idle_kb = kilobytes(pid);
  const tables = Array.from({ length: TABLES }, () => new Table(origin, player));
  for (const table of tables) await table.open();
  await sleep(500);
  await flatOut(tables, WARM_UP_SECONDS);
  const busy = await flatOut(tables, Number(seconds));
  const busy_kb = kilobytes(pid);
  await steady(tables, WARM_UP_SECONDS);
  const calm = await steady(tables, Number(seconds));
  console.log(JSON.stringify({ ...busy, ...calm, idle_kb, busy_kb, table_kb: (busy_kb - idle_kb) / TABLES }));
  process.exit();
}

main();
