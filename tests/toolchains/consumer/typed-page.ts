import "@renox/artifact/preview";
import { init, type Report, validate } from "@renox/artifact";

export async function check(file: File, module: WebAssembly.Module): Promise<Report> {
  await init({ wasm: module, cedarWasm: fetch("cedar.wasm") });
  const element = document.createElement("renox-artifact-preview");
  element.addEventListener("renox-report", ({ detail }) => detail.report satisfies Report);
  element.load({ name: file.name, tarball: file });
  // @ts-expect-error There is no such tier.
  element.tier = "gold";
  return validate(file.stream());
}
