// What Linux says of a server's process.

const { readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");

const TICKS_A_SECOND = 100; // of /proc/PID/stat

function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

const kilobytes = (pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);

// Skullery goes on starting after it has begun to listen, and answers such a request only when it is done.
async function untilIdle(origin, pid) {
  await fetch(`${origin}/games`);
  for (let before = -1; cpuSeconds(pid) - before > 0.015; await sleep(1500)) before = cpuSeconds(pid);
}

module.exports = { cpuSeconds, kilobytes, untilIdle };
