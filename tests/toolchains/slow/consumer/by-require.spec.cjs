const artifact = require("@renox/artifact");
const { preflight } = require("@renox/artifact/preflight");
const { RenoxArtifactPreview } = require("@renox/artifact/preview");
const inDom = require("./in-dom.cjs");
const trials = require("./verdicts.cjs");

test("the package validates", async () => {
  expect(customElements.get("renox-artifact-preview")).toBe(RenoxArtifactPreview);
  expect(await inDom(artifact, preflight, trials)).toEqual(require("./expected.json"));
});
