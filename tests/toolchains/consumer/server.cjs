const main = require("@renox/artifact");
const node = require("@renox/artifact/node");
const pool = require("@renox/artifact/pool");
const preflight = require("@renox/artifact/preflight");
const preview = require("@renox/artifact/preview");
const schema = require("@renox/artifact/schemas/manifest.schema.json");

import("./use-on-server.js").then(async ({ useOnServer }) => {
  console.log(JSON.stringify(await useOnServer({ main, node, pool, preflight, preview, schema })));
});
