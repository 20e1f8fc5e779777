// What the preview's browser tests share: artifacts, and a page that records what happens in it.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { contentHash } from "@renox/artifact";
import { launchChromium } from "./chromium.js";
import { importSource } from "./import-source.js";

export const packageFolder = fileURLToPath(new URL("../../../pkg/", import.meta.url));

export const { startPreviewServer } = await importSource("js/cli/preview-server.ts");

/** One of the page's samples, as a map of path to text. */
export function sample(name) {
  return new Map(JSON.parse(readFileSync(join(packageFolder, `preview/samples/${name}.json`), "utf8")));
}

/** The valid sample after `edit(manifest, files)`. */
export function edited(edit) {
  const files = sample("valid");
  const manifest = JSON.parse(files.get("manifest.json"));
  edit(manifest, files);
  return files.set("manifest.json", JSON.stringify(manifest, null, 2));
}

/** The valid sample within the limits of the example endpoint's tier. */
export function forFreeTier() {
  return edited((manifest) => delete manifest.limits);
}

/** What the manual's code says once these files are deployed. */
export const deployed = (files) => `Deployed ${contentHash(files).slice(0, 12)}`;

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "renox-preview-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeFile(t, name, bytes) {
  const path = join(scratchFolder(t), name);
  writeFileSync(path, bytes);
  return path;
}

export function writeFolder(t, files, name = "dist") {
  const root = join(scratchFolder(t), name);
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  return root;
}

function record() {
  window.events = [];
  window.breaches = [];
  for (const type of ["renox-deployable", "renox-report", "renox-diff", "renox-reset", "renox-error"]) {
    document.addEventListener(type, ({ detail }) => window.events.push({ type, detail }));
  }
  document.addEventListener("securitypolicyviolation", (event) => window.breaches.push(event.violatedDirective));
}

/** The preview page, as a user and an embedding dashboard meet it. */
class Visit {
  #seen = {};

  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  /** The detail of the next event of this type that the test has not had yet. */
  async next(type) {
    const index = this.#seen[type] ?? 0;
    this.#seen[type] = index + 1;
    const json = await this.page.evaluate(
      async ([type, index]) => {
        const find = () => window.events.filter((event) => event.type === type)[index];
        while (!find()) await new Promise((resolve) => document.addEventListener(type, resolve, { once: true }));
        return JSON.stringify(find().detail, (_, value) =>
          Array.isArray(value?.files?.[0]) || value?.tarball
            ? value.name
            : value instanceof Error
              ? value.message
              : value,
        );
      },
      [type, index],
    );
    return JSON.parse(json);
  }

  async report() {
    return (await this.next("renox-report")).report;
  }

  /** Waits until no work is running. */
  settled() {
    return this.page.locator(".verdict[aria-busy=false]").waitFor();
  }

  /** The headline of a dashboard, the notices beside it, and whether Deploy is on. */
  async standing() {
    await this.settled();
    return [...(await this.texts(".verdict :is(h3, .notice strong)")), await this.button("Deploy").isEnabled()];
  }

  /** What a dashboard says of its upload, once that has ended. */
  async outcome() {
    const output = this.page.locator("button + output");
    await output.filter({ hasNotText: "Deploying" }).waitFor({ state: "attached" });
    return output.textContent();
  }

  async deploy() {
    await this.button("Deploy").click();
    return this.outcome();
  }

  async download() {
    const saving = this.page.waitForEvent("download");
    await this.button("Download report").click();
    return JSON.parse(readFileSync(await (await saving).path(), "utf8"));
  }

  isInView(selector) {
    const isInView = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    };
    return this.page.locator(selector).first().evaluate(isInView);
  }

  details(type) {
    const read = (type) => window.events.filter((event) => event.type === type).map(({ detail }) => detail);
    return this.page.evaluate(read, type);
  }

  eventTypes() {
    return this.page.evaluate(() => window.events.map(({ type }) => type));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The text of each match, with its white space collapsed. */
  async texts(selector) {
    return (await this.page.locator(selector).allInnerTexts()).map((text) => text.replaceAll(/\s+/g, " ").trim());
  }

  async pick(kind, path, zone = "next") {
    const choosing = this.page.waitForEvent("filechooser");
    await this.page.locator(`.intake.${zone}`).getByText(`Choose ${kind}`).click();
    const chooser = await choosing;
    const listen = (input) => ({ told: new Promise((resolve) => input.addEventListener("change", resolve)) });
    const change = await chooser.element().evaluateHandle(listen);
    await chooser.setFiles(path);
    await change.evaluate(({ told }) => told);
  }

  /** A drag from the desktop, which alone gives the page real file system entries. */
  async drop(paths, selector = ".intake.next") {
    const target = this.page.locator(selector);
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await target.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [paths].flat(), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: x + 5, y: Math.max(y, 0) + 10, data });
    }
  }

  /** Hands the element a folder through its own API. */
  give(method, files, name = "dist") {
    return this.page.evaluate(
      ([method, name, json]) => {
        const files = JSON.parse(json).map(([path, text]) => [path, new Blob([text])]);
        document.querySelector("renox-artifact-preview")[method]({ name, files: files.values() });
      },
      [method, name, JSON.stringify(Array.from(files, ([path, contents]) => [path, Buffer.from(contents).toString()]))],
    );
  }

  putAwayAndBack() {
    return this.page.locator("renox-artifact-preview").evaluate(async (element) => {
      const { parentNode, nextSibling } = element;
      element.remove();
      await new Promise((resolve) => setTimeout(resolve));
      parentNode.insertBefore(element, nextSibling);
    });
  }

  /** Keeps requests for a file waiting. `requested` settles at the first, and `release` lets later ones through. */
  async hold(file) {
    const pattern = `**/${file}`;
    let arrive;
    const requested = new Promise((resolve) => {
      arrive = resolve;
    });
    let holding = true;
    await this.page.context().route(pattern, (route) => (holding ? arrive() : route.continue()));
    const release = () => {
      holding = false;
    };
    return { requested, release };
  }
}

/**
 * Starts Chromium for one test file, and gives the function that opens the page. Every visit also asserts, at its end,
 * that the page threw nothing, broke no rule of its CSP and asked its own origin alone, for files or to deploy.
 */
export function usePreview() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  return async (t, { artifact, url, breachesPolicy = false, ...contextOptions } = {}) => {
    const server = url ? undefined : await startPreviewServer({ packageFolder, port: 0, artifact });
    const address = url ?? server.url;
    const context = await browser.newContext(contextOptions);
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      const own = new URL(request.url()).origin === new URL(address).origin;
      const isDeploy = request.method() === "POST" && request.url().endsWith("/deployments");
      if (!own || (request.method() !== "GET" && !isDeploy)) faults.push(`${request.method()} ${request.url()}`);
    });
    t.after(async () => {
      faults.push(...(await page.evaluate(() => window.breaches)));
      await context.close();
      await server?.close();
      if (!breachesPolicy) assert.deepEqual(faults, []);
    });
    await page.addInitScript(record);
    await page.goto(address);
    return new Visit(page, server);
  };
}
