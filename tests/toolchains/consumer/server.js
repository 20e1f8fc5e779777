import * as main from "@renox/artifact";
import * as node from "@renox/artifact/node";
import * as pool from "@renox/artifact/pool";
import * as preflight from "@renox/artifact/preflight";
import * as preview from "@renox/artifact/preview";
import schema from "@renox/artifact/schemas/manifest.schema.json" with { type: "json" };
import { useOnServer } from "./use-on-server.js";

console.log(JSON.stringify(await useOnServer({ main, node, pool, preflight, preview, schema })));
