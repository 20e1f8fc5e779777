import { validate, validateSync } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { brief, preflights, verdicts } from "./verdicts.js";

export default {
  async fetch(request) {
    if (request.method === "POST") return Response.json(brief(await validate(request)));
    return Response.json({
      validateSync: await verdicts(validateSync),
      validate: await verdicts(validate),
      preflight: await preflights(preflight),
    });
  },
};
