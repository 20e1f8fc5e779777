// Says in which thread it runs.

const { writeSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");

writeSync(1, isMainThread ? "main\n" : "thread\n");
