// axe-core on each view, in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seal } from "@renox/artifact";
import axe from "axe-core";
import { sample, usePreview } from "./support/preview.js";

const visit = usePreview();

test("no view has a fault that axe knows, light or dark", async (t) => {
  const preview = await visit(t);
  const { page } = preview;
  await page.evaluate(axe.source);
  const faults = [];
  async function audit(view) {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
      for (const { id, nodes } of violations) {
        faults.push(`${view}, ${colorScheme}: ${id} at ${nodes.map(({ target }) => target.flat().at(-1)).join(", ")}`);
      }
    }
  }
  async function show(name) {
    await preview.button(name).click();
    await preview.settled();
    for (const summary of await page.locator("summary").all()) await summary.click();
  }

  await audit("empty");
  await page.locator("renox-artifact-preview").evaluate((element) => element.load(() => new Promise(() => {})));
  await audit("working");
  await preview.button("Cancel").click();
  await audit("cancelled");
  for (const name of ["Broken app", "Fails preflight", "Risky migration"]) {
    await show(name);
    await audit(name);
  }
  await show("Update");
  await page.getByLabel("URL to try").fill("/bookings/7");
  await page.locator("tr[aria-current]").waitFor();
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await audit(await tab.innerText());
  }

  const edited = sample("valid").set(
    "migrations/app/001_bookings.sql",
    `${sample("valid").get("migrations/app/001_bookings.sql")}\n`,
  );
  await preview.give("load", seal(edited.set("public/film.txt", "x".repeat(6 << 20))).files, "valid sample");
  await preview.settled();
  await page.getByRole("tab", { name: "Size" }).click();
  await page.setViewportSize({ width: 360, height: 740 });
  await audit("blocked and over a cap, on a phone");
  assert.deepEqual(faults, []);
});
