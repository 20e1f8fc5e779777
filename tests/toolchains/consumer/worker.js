import { validate, validateSync } from "@renox/artifact";
import { brief, verdicts } from "./verdicts.js";

export default {
  async fetch(request) {
    if (request.method === "POST") return Response.json(brief(await validate(request.body)));
    return Response.json({ validateSync: await verdicts(validateSync), validate: await verdicts(validate) });
  },
};
