// Preloaded into the command: sends it the signal in $SIGNAL as soon as it has written a file.

const fs = require("node:fs");

const { writeFileSync } = fs;
fs.writeFileSync = (...args) => {
  writeFileSync(...args);
  process.kill(process.pid, process.env.SIGNAL);
};
