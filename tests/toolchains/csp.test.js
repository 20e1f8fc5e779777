// What preflight says of the Content Security Policy, against Chromium. Every request is answered here.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { effectiveSettings } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { launchChromium } from "../js/support/chromium.js";
import { running } from "../js/support/running.js";

const APP = "https://app.test";
const NONCE = "bm9uY2U=";
const OWN_NONCE = 'nonce="{{ __renox.csp_nonce }}"';
const SOURCES = {
  script_src: ["https://js.test/@scope/", "https://js.test/a%2Bb/PROBE", "https://port.test:8443"],
  style_src: ["https://css.test"],
  img_src: ["https://*.img.test"],
  frame_src: ["https://frame.test"],
};

// Unless it is blocked, each case asks for a URL with PROBE in it. An element with `data-click` is clicked.
const RUN = "fetch('/PROBE')";
const PAINT = "background: url(/PROBE)";
const INLINE = [
  `<script>${RUN}</script>`,
  `<script ${OWN_NONCE}>${RUN}</script>`,
  `<style>body { ${PAINT} }</style>`,
  `<button data-click onclick="${RUN}">`,
];
const NEVER_ALLOWED = ['<object data="/PROBE"></object>', '<iframe src="/framed?PROBE"></iframe>'];
const CASES = [
  ...INLINE,
  ...NEVER_ALLOWED,
  `<script type="module" nonce="guess">${RUN}</script>`,
  `<svg><script>${RUN}</script></svg>`,
  `<style ${OWN_NONCE}>body { ${PAINT} }</style>`,
  `<p ${OWN_NONCE} style="${PAINT}">a</p>`,
  `<a data-click href="javascript:void ${RUN}">a</a>`,
  '<script src="https://js.test/%40scope/PROBE"></script>',
  '<script src="https://js.test/a+b/PROBE"></script>',
  '<script src="https://js.test/@scope/../PROBE"></script>',
  '<script src="https://js.test/@Scope/PROBE"></script>',
  '<script src="https://port.test/PROBE"></script>',
  '<script src="http://port.test:8443/PROBE"></script>',
  `<script ${OWN_NONCE} src="https://other.test/PROBE"></script>`,
  '<svg><title/></svg><!-- a --!><script src="//other.test/PROBE"></script>',
  '<link rel="stylesheet" href="https://css.test/PROBE">',
  '<link rel="stylesheet" href="https://js.test/@scope/PROBE">',
  '<img src="http://a.img.test:80/PROBE" src="https://other.test/a">',
  '<img src="https://img.test/PROBE">',
  '<img src="/\\other.test/PROBE">',
  '<img src="https&colon;//other.test/PROBE">',
  '<img src="data:image/png;base64,AAAA">',
  '<noframes><img src="https://other.test/a"></noframes><img src="/PROBE">',
  '<video src="/PROBE"></video>',
  '<audio><source src="https://a.img.test/PROBE"></audio>',
  '<embed src="/PROBE">',
  '<iframe src="https://frame.test/PROBE"></iframe>',
  '<iframe src="https://other.test/PROBE"></iframe>',
  '<form action="https://other.test/PROBE"><button data-click></form>',
  '<form action="/PROBE"><button data-click formaction="https://other.test/PROBE"></form>',
];

let browser;
let tab;
/** The case that the tab shows: its `url`, `html` and `headers`, and `settle(isBlocked)`. */
let shown;
let count = 0;

function answer(route) {
  const url = new URL(route.request().url());
  const page = (body) => route.fulfill({ headers: { ...shown.headers, "content-type": "text/html" }, body });
  if (url.href === shown.url) return page(shown.html);
  if (url.pathname === "/framed") return page(`<img src="/${url.search.slice(1)}">`);
  if (url.pathname.endsWith(shown.probe)) shown.settle(false);
  return route.fulfill({ status: 204 });
}

before(async () => {
  browser = await launchChromium({ args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
  tab = await browser.newPage();
  await tab.route("**/*", answer);
  await tab.exposeFunction("blocked", (url) => url === shown.url && shown.settle(true));
  await tab.addInitScript(() => {
    addEventListener("securitypolicyviolation", (it) => it.disposition === "enforce" && window.blocked(location.href));
    addEventListener("DOMContentLoaded", () => setTimeout(() => document.querySelector("[data-click]")?.click()));
  });
  // A page gets no event for a frame that refuses it.
  tab.on("console", (message) => {
    const isRefusal = /violates.*frame-ancestors/s.test(message.text()) && !/report.only/i.test(message.text());
    if (isRefusal && shown.html.includes("/framed")) shown.settle(true);
  });
});
after(() => browser.close());

async function compare(written, csp) {
  const probe = `probe-${++count}-`;
  const [html, policy] = [written, JSON.stringify(csp)].map((text) => text.replaceAll("PROBE", probe));
  const files = running({ "templates/pages/_error.jinja": html }, (manifest) => {
    manifest.security = { csp: JSON.parse(policy) };
  });
  const { ok, warnings } = await preflight(files);
  assert.ok(ok);
  const headers = effectiveSettings(files["manifest.json"], { nonce: NONCE }).responseHeaders;
  const isBlocked = new Promise((settle) => {
    const body = `<!doctype html><body>${html.replaceAll(OWN_NONCE, `nonce="${NONCE}"`)}`;
    shown = { url: `${APP}/case/${count}`, html: body, headers, probe, settle };
  });
  await tab.goto(shown.url, { waitUntil: "commit" });
  const warns = warnings.some(({ id }) => id === "url-blocked" || id === "inline-blocked");
  assert.equal(warns, await isBlocked, written);
}

const POLICIES = [
  ["added sources", SOURCES, CASES],
  ["'unsafe-inline'", { allow_unsafe: true, script_src: ["'unsafe-inline'"], style_src: ["'unsafe-inline'"] }, INLINE],
  ["report_only", { report_only: true }, [...INLINE, ...NEVER_ALLOWED, '<img src="https://other.test/PROBE">']],
];
for (const [name, csp, cases] of POLICIES) {
  test(`with ${name}, preflight warns exactly of what Chromium blocks`, { timeout: 300_000 }, async (t) => {
    for (const html of cases) await t.test(html, { timeout: 60_000 }, () => compare(html, csp));
  });
}
