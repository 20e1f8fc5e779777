// What the preview shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, seal } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { edited, sample, usePreview } from "./support/preview.js";

const visit = usePreview();
const collapsed = (text) => text.replaceAll(/\s+/g, " ").trim();

async function showSample(t, name, options) {
  const preview = await visit(t, options);
  await preview.button(name).click();
  await preview.settled();
  return { preview, page: preview.page };
}

test("findings are grouped by rule, each with its excerpt and help", async (t) => {
  const { preview } = await showSample(t, "Broken app");
  const report = await preflight(sample("broken"));
  const findings = [...report.violations, ...report.warnings];
  const each = (key) => findings.flatMap((finding) => (finding[key] ? collapsed(finding[key]) : []));
  const marked = ({ excerpt, span }) => (span ? [...excerpt].splice(span.start, span.length).join("") : []);

  assert.deepEqual(await preview.texts(".verdict h3, .verdict header p"), [
    "Artifact rejected",
    "4 violations, 1 warning",
  ]);
  assert.deepEqual(await preview.texts("[part=violations] h4 .badge"), ["V8", "V9", "V11", "V24"]);
  assert.deepEqual(await preview.texts(".reason"), each("reason"));
  assert.deepEqual(await preview.texts(".excerpt code"), each("excerpt"));
  assert.deepEqual(await preview.texts(".excerpt mark"), findings.flatMap(marked));
  const asShown = (help) => help.replaceAll("`", "");
  assert.deepEqual(await preview.texts(".help > span"), each("help").map(asShown));
  assert.deepEqual(await preview.texts("[part=deployment]"), []);
});

test("the valid samples pass preflight", async () => {
  for (const name of ["valid", "active"]) {
    const { violations, warnings } = await preflight(sample(name));
    assert.deepEqual([...violations, ...warnings], []);
  }
});

test("a valid artifact that fails preflight has its violations by when they strike", async (t) => {
  const { preview } = await showSample(t, "Fails preflight");
  assert.equal((await preview.report()).ok, true);
  assert.deepEqual(await preview.texts(".verdict.danger h3, [part=violations] :is(h3, h4 .badge)"), [
    "The upload will be refused",
    ...["Refused at upload 1", "H1"],
    ...["Fails at activation 1", "P4"],
    ...["Fails on a visitor's request 1", "P3"],
  ]);
});

test("a rule's explanation loses its Markdown and none of its words", async (t) => {
  const { preview, page } = await showSample(t, "Broken app");
  for (const rule of ["V8", "V9", "V11", "V24"]) {
    await page.getByText(`About rule ${rule}`, { exact: true }).click();
    const prose = `.rule:has(.badge:text-is("${rule}")) .prose`;
    await page.locator(prose).waitFor();
    const words = explain(rule).text.replaceAll(/^```.*|^## |^- |`/gm, "");
    assert.deepEqual(await preview.texts(prose), [collapsed(words)]);
  }
});

test("what was skipped is listed, with what a browser cannot see", async (t) => {
  const { preview, page } = await showSample(t, "Valid app");
  const { skipped } = await preflight(sample("valid"));
  assert.deepEqual(await preview.texts("[part=skipped] summary"), ["6 checks skipped V1, V2, V10, V17 ×2, P6"]);
  await page.locator("[part=skipped] summary").click();
  await page.locator(".skipped").waitFor();
  const [links, ...rest] = await preview.texts(".skipped li");
  assert.match(links, /^V1 a browser cannot see symbolic or hard links/);
  assert.deepEqual(
    rest,
    skipped.map(({ rule, reason }) => `${rule} ${reason}`),
  );
});

test("hundreds of findings are paged and counted in full", async (t) => {
  const preview = await visit(t);
  const files = sample("valid");
  for (let index = 0; index < 300; index++) files.set(`public/unlisted-${index}.txt`, "");
  await preview.give("load", files);
  const { violations } = await preview.report();
  await preview.settled();
  assert.deepEqual(await preview.texts("[part=violations] header > .muted"), ["300 findings"]);
  assert.deepEqual(await preview.texts("[part=violations] .pager span"), ["1–5 of 300"]);
  await preview.button("Next").first().click();
  assert.deepEqual(
    await preview.texts("[part=violations] .reason"),
    violations.slice(5, 10).map(({ reason }) => reason),
  );
});

test("a finding shows its routes, its statement and its source", async (t) => {
  const preview = await visit(t);
  const files = sample("valid");
  const page = "code/pages/bookings/[id].js";
  files.set(page, files.get(page).replace("SELECT seats", "SELECT seat"));
  files.set("templates/pages/bookings/[id].jinja", "{#@ pages/bookings/[id]:7 #}{{ title | shout }}");
  await preview.give("load", files);
  await preview.settled();
  const [inTemplate, inCode] = await preview.texts(".finding");
  assert.match(inTemplate, /pages\/bookings\/\[id\]\.html:7 built as templates\/pages\/bookings/);
  assert.match(inCode, /SELECT seat FROM app__bookings .* Routes \S+ \/bookings\/:id/);
});

test("the changes say what a release does to the data and to the code that still serves", async (t) => {
  const { preview } = await showSample(t, "Risky migration");
  assert.match((await preview.texts(".verdict .notice"))[0], /^Review before you deploy: a migration breaks code/);
  const [data, code] = await preview.texts(".changes .group");
  assert.match(data, /^The data .*seats.*passengers/);
  assert.match(code, /^The code that still serves .*SELECT seats FROM app__bookings.* Routes \S+ \/bookings\/:id$/);
});

test("changes past the cap have one count, and on a phone the pager and the tabs stay in reach", async (t) => {
  const preview = await visit(t, { viewport: { width: 360, height: 640 } });
  const files = edited(({ routes }) => {
    const route = routes.find(({ kind }) => kind === "function");
    for (let index = 0; index < 130; index++) routes.push({ ...route, path: `/api/r${index}` });
  });
  await preview.give("compareWith", sample("valid"));
  await preview.give("load", files);
  await preview.settled();
  assert.match((await preview.texts("#announcer"))[0], /Compared: 131 changes/);
  await preview.page.locator(".changes").getByRole("button", { name: "Next" }).press("Enter");
  assert.deepEqual(await preview.texts(".changes .pager span"), ["21–40 of 131"]);
  assert.deepEqual([await preview.isInView("button:focus"), await preview.isInView(".changes tbody tr")], [true, true]);
  assert.ok((await preview.page.getByRole("tablist").boundingBox()).height < 70);
});

test("the routes can be filtered", async (t) => {
  const { preview, page } = await showSample(t, "Valid app");
  const filter = page.getByLabel("Filter routes");
  await filter.fill("PAGE post");
  assert.deepEqual(await preview.texts("td:nth-child(3) code"), ["/sailings/:id", "/bookings/:id"]);
  assert.deepEqual(await preview.texts(".toolbar [role=status]"), ["2 of 8 routes"]);
  await filter.fill("confirm");
  assert.deepEqual(await preview.texts("td:nth-child(3) code"), ["refund_booking"]);
  await filter.fill("nowhere");
  assert.deepEqual(await preview.texts(".panel .empty"), ["No routes match."]);
});

test("a URL can be tried", async (t) => {
  const { preview, page } = await showSample(t, "Valid app");
  for (const [method, url, answer] of [
    [
      "GET",
      "/api/timetable/bod%C3%B8",
      '200 function /api/timetable/:port, port = "bodø", handled by functions/api/timetable GET',
    ],
    [
      "POST",
      "/bookings/7?/cancel",
      '200 page /bookings/:id, id = "7", handled by pages/bookings/[id], action cancel, if allowed booking.read',
    ],
    ["POST", "/bookings/7?/refund", "404 page /bookings/:id has no such action; it has ?/cancel"],
    ["POST", "/nowhere?/cancel", "404 no route or static file matches /nowhere?/cancel"],
    ["GET", "ferries.example.com/sailings/3/", "308 redirects to /sailings/3"],
    ["GET", "localhost:3000", "200 page /"],
    ["GET", "robots.txt", "200 static file public/robots.txt text/plain; charset=utf-8, 35 B"],
    ["GET", "./robots.txt", "200 static file public/robots.txt text/plain; charset=utf-8, 35 B"],
    ["GET", "//example.com/sailings/3/", "308 redirects to /sailings/3"],
    ["GET", "wss://example.com/sse/departures", "200 sse /sse/departures, handled by functions/sse/departures"],
    ["GET", "https://example.com/sailings/3/", "308 redirects to /sailings/3"],
    ["GET", "/webhooks/stripe", "405 this path allows only POST"],
    ["POST", "/mcp", "200 the app's MCP endpoint"],
    ["GET", "/nowhere", "404 no route or static file matches /nowhere"],
    ["GET", "example.com", "404 no route or static file matches /example.com"],
  ]) {
    await page.getByLabel("URL to try").clear();
    await page.getByLabel("Method", { exact: true }).selectOption(method);
    await page.getByLabel("URL to try").fill(url);
    await page.locator("output .badge").waitFor();
    assert.deepEqual(await preview.texts("output"), [answer]);
  }
});

test("of two handlers on one pattern, the one that answers is marked", async (t) => {
  const preview = await visit(t);
  const files = edited((manifest, files) => {
    const [path, module] = ["/api/timetable/:port", "functions/api/publish"];
    manifest.routes.push({ kind: "function", method: "PUT", path, module, export: "PUT" });
    manifest.code.entry[module] = "publish.js";
    manifest.entries[module] = { exports: ["PUT"] };
    files.set("code/publish.js", "export const PUT = () => {};");
  });
  await preview.give("load", files);
  await preview.page.getByLabel("Method", { exact: true }).selectOption("PUT");
  await preview.page.getByLabel("URL to try").fill("/api/timetable/oslo");
  assert.equal(await preview.page.locator("tr[aria-current] td:nth-child(4)").innerText(), "functions/api/publish");
});

test("the tabs show modules, unsafe sources, jobs and migrations", async (t) => {
  const { preview, page } = await showSample(t, "Valid app");
  const shown = async (name, selector) => {
    await page.getByRole("tab", { name }).click();
    return preview.texts(`.panel:not([hidden]) :is(${selector})`);
  };
  assert.deepEqual(await shown("Modules", ".chip"), [
    ...["api.stripe.com", "weather.example.org", "STRIPE_KEY", "WEBHOOK_STRIPE_SECRET"],
    ...["points.example.com", "LOYALTY_API_KEY", "loyalty__*"],
  ]);
  assert.deepEqual(await shown("Security unsafe", ".notice code, .chip.warning, .chip.accent"), [
    "script-src 'unsafe-eval'",
    "https://js.stripe.com added",
    "'unsafe-eval' unsafe",
  ]);
  assert.deepEqual(await shown("Jobs", "tbody tr"), [
    "release_holds */10 * * * * UTC app",
    "send_reminders 30 18 * * * Europe/Oslo app",
  ]);
  assert.deepEqual(await shown("Migrations", "td:nth-child(2)"), [
    "loyalty/001_points.sql",
    "app/001_bookings.sql",
    "app/002_refunds.sql",
  ]);
});

test("the chart draws each size against its cap, for a refused artifact too", async (t) => {
  const preview = await visit(t);
  const excesses = async (files) => {
    await preview.page.locator("renox-artifact-preview").evaluate(
      (element, files) => {
        const blob = (contents) =>
          new Blob([typeof contents === "number" ? new Uint8Array(contents).fill(32) : contents]);
        element.load({ name: "dist", files: files.map(([path, contents]) => [path, blob(contents)]) });
      },
      [...sample("valid"), ...Object.entries(files)],
    );
    await preview.settled();
    return preview.texts(".chart li:has(.track.danger)");
  };
  assert.deepEqual(await excesses({ "public/film.txt": 9 << 20 }), [
    "largest public file public/film.txt 9 MiB of 5 MiB 4 MiB over",
  ]);
  assert.deepEqual(await excesses({ "dump.bin": 101 << 20 }), [
    "total size 101 MiB of 100 MiB 1 MiB over",
    "largest file dump.bin 101 MiB of 20 MiB 81 MiB over",
  ]);
  assert.deepEqual(await excesses({ "code/large.js": 5 << 20, "code/almost.js": (1 << 20) - 1 }), []);
  await preview.page.getByRole("tab", { name: "Size" }).click();
  assert.deepEqual((await preview.texts("tbody tr:visible")).slice(0, 2), [
    "code/large.js 5 MiB",
    "code/almost.js 1 MiB",
  ]);
  const code = preview.page.locator(".chart li").first();
  assert.equal(collapsed(await code.innerText()), "code 6 MiB of 20 MiB");
  const [filled, track] = await Promise.all([".filled", ".track"].map((part) => code.locator(part).boundingBox()));
  assert.equal(Math.round((100 * filled.width) / track.width), 30);
});

test("the keyboard alone reaches the pickers, a sample and the tabs", async (t) => {
  const preview = await visit(t);
  const { page } = preview;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return preview.texts("button:focus-visible");
  };
  assert.deepEqual(await press("Tab", "Tab", "Tab", "Tab"), ["Choose folder"]);
  assert.deepEqual(await press("Tab", "Tab", "Enter"), ["Valid app"]);
  await preview.settled();
  assert.deepEqual(await preview.texts("#announcer"), ["Ready to deploy. No violations, no warnings."]);

  assert.deepEqual(await press("Tab", "Tab", "Tab", "Tab", "Tab"), ["Download report"]);
  assert.deepEqual(await press("Tab", "Tab", "Tab"), ["Routes 8"]);
  assert.deepEqual(await press("ArrowRight"), ["Size"]);
  assert.deepEqual(await press("Home", "ArrowLeft"), ["Migrations 3"]);
  assert.deepEqual(await preview.texts("[aria-selected=true]"), ["Migrations 3"]);
  assert.equal(await page.getByRole("tabpanel", { name: "Migrations" }).isVisible(), true);
});

test("markup, control characters and bidi overrides are shown as text", async (t) => {
  const preview = await visit(t);
  const markup = "<img src=x onerror=alert(1)>";
  const files = edited((manifest) => {
    manifest.app.timezone = `${markup}\u202E`;
  });
  files.set(`${markup}\u202Egpj.exe`, "").set("code/a\n\u001B[31m.js", "");
  await preview.give("load", files, `<b>dist</b>\u2066`);
  await preview.report();
  assert.deepEqual(await preview.texts(".verdict bdi"), ["<b>dist</b>U+2066"]);
  assert.deepEqual(await preview.texts(".rule:has(.badge:text-is('V1')) .place"), [
    `${markup}U+202Egpj.exe`,
    "code/aU+000AU+001B[31m.js",
  ]);
  assert.doesNotMatch(await preview.page.locator(".root").textContent(), /[\p{Cc}\p{Bidi_Control}]/u);
  assert.equal(await preview.page.locator(".root :is(img, b)").count(), 0);
});

test("nothing overflows a phone, long names included", async (t) => {
  const preview = await visit(t, { viewport: { width: 320, height: 640 } });
  const { page } = preview;
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  const long = seal(sample("valid").set(`public/${"w".repeat(200)}.txt`, "w".repeat(9000))).files;
  await preview.give("compareWith", sample("active"));
  await preview.give("load", long, "n".repeat(200));
  await preview.next("renox-diff");
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    assert.equal(await overflow(), false, await tab.innerText());
  }
  await preview.give("load", sample("broken").set("w".repeat(200), ""));
  await page.getByText("Artifact rejected", { exact: true }).waitFor();
  assert.equal(await overflow(), false);
});

test("a guard's name is not broken to make room", async (t) => {
  const { page } = await showSample(t, "Valid app", { viewport: { width: 720, height: 800 } });
  const heights = await page.locator("td:nth-child(5) code").evaluateAll((all) => all.map((code) => code.offsetHeight));
  assert.deepEqual(
    heights.map((height) => height < 25),
    [true, true],
  );
});

test("the colours follow the page's scheme, and its variables", async (t) => {
  const { page } = await showSample(t, "Valid app", { colorScheme: "light" });
  const surface = () => page.locator(".verdict").evaluate((card) => getComputedStyle(card).backgroundColor);
  assert.equal(await surface(), "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await surface(), "rgb(23, 24, 28)");
  await page.evaluate(() => document.body.style.setProperty("--renox-surface", "rgb(1, 2, 3)"));
  assert.equal(await surface(), "rgb(1, 2, 3)");
});
