import { validate } from "@renox/artifact";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { brief, preflights, verdicts } from "../../verdicts.js";

const pool = createPool();

export const GET = async () =>
  Response.json({
    validate: await verdicts(validate),
    preflight: await preflights(preflight),
    pool: await preflights(pool.preflight),
  });

export const POST = async (request) => Response.json(brief(await validate(request)));
