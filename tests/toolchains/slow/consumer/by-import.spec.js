import * as artifact from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { RenoxArtifactPreview } from "@renox/artifact/preview";
import { expect, test } from "vitest";
import expected from "./expected.json";
import inDom from "./in-dom.cjs";
import * as trials from "./verdicts.js";

test("the package validates", async () => {
  expect(customElements.get("renox-artifact-preview")).toBe(RenoxArtifactPreview);
  expect(await inDom(artifact, preflight, trials)).toEqual(expected);
});
