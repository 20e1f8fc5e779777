import "@renox/artifact/preview";
import { validate } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { preflights, verdicts } from "./verdicts.js";

function preview(files) {
  const element = document.querySelector("renox-artifact-preview");
  return new Promise((resolve, reject) => {
    element.addEventListener("renox-report", ({ detail }) => resolve(detail.report), { once: true });
    element.addEventListener("renox-error", ({ detail }) => reject(detail.error), { once: true });
    element.load({ name: "dist", files: Object.entries(files).map(([path, text]) => [path, new Blob([text])]) });
  });
}

globalThis.useDashboard = async () => ({
  validate: await verdicts(validate),
  preflight: await preflights(preflight),
  preview: await verdicts(preview),
});
