import { validate } from "@renox/artifact";
import { verdicts } from "./verdicts.js";

verdicts(validate).then((result) => console.log(JSON.stringify(result)));
