import assert from "node:assert/strict";
import { pack } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { test } from "./support/expect.js";
import { CODE, findings, SQL } from "./support/fixture.js";
import { seededRandom } from "./support/json-mutations.js";
import { ping, running } from "./support/running.js";
import { SECRET_IDS, scan } from "./support/secret-patterns.js";
import { assertHidden, HIDDEN, KEY, PEM_HEADER } from "./support/secrets.js";

const ALPHABETS = ["ABCDEFGHJKMNPQRS0123456789", "abcdefghjkmnpqrsABCDEFGHJKMNPQRS0123456789", "abcXYZ0189_-"];

/** Lines of secrets, near misses and waivers, in the forms that the patterns tell apart. */
function textOf({ below, pick }) {
  const some = (alphabet, ...lengths) => Array.from({ length: pick(lengths) }, () => pick([...alphabet])).join("");
  const run = (...lengths) => some(pick(ALPHABETS), ...lengths);
  const base64 = (json) => Buffer.from(json).toString("base64url") + pick(["", "", "", "A", "AA"]);
  const space = () => pick(["", "", " ", " ", "\t", "\n", "\u00a0", "\ufeff", "\u0085"]);
  const word = () =>
    pick(["token", "Key", "API_KEY", "apiKey", "pwd", "x9Secret", "APIKey", "keys", "Id", "public", "9"]);
  const value = () =>
    pick(["", "", "", "", "/", "Env.", "HTTP:", "${", "a b"]) +
    pick([
      () => run(15, 16, 17, 24, 24, 24, 255, 256, 257),
      () => some("aA1!bB2?é😀", 15, 16, 40, 240),
      () => [8, 4, 4, 4, 12].map((length) => some("0123456789abcdefABCDEF", length)).join(pick(["-", "", "_"])),
      piece,
    ])();
  const annotation = () =>
    pick(["", "", "", `${space()}:${space()}${pick(["string", "A<b>[] | c.D ", "1", run(41, 42)])}`]);
  const quoted = (quote) => quote + value() + (below(12) ? quote : pick(['"', "`", ""]));
  const assignment = () =>
    `${word()}${pick(["", "", "", "_", "-", "$"])}${below(3) ? "" : word()}${pick(["", "", '"', "'"])}${annotation()}` +
    `${space()}${pick(["=", "=", ":", ":", ":=", "=="])}${space()}${quoted(pick(['"', "'", "`"]))}`;
  const pieces = [
    () =>
      `-----BEGIN ${pick(["", "RSA ", "PGP ", "X "])}PRIVATE KEY${pick(["", " BLOCK"])}${pick(["-----", "----", ""])}`,
    () => pick(["AKIA", "ASIA", "AXIA"]) + some(ALPHABETS[0], 15, 16, 16, 17),
    () => pick(["ghp_", "ghr_", "ghx_", "github_pat_"]) + run(35, 36, 59, 60, 255, 256),
    () => `${pick(["sk", "rk", "pk"])}_live_${run(19, 20, 247, 248)}`,
    () => `xox${pick([..."absz"])}-${some(pick(["ab1-", "ab1", "a--"]), 9, 10, 30, 250, 260)}`,
    () => `https://hooks.slack.com/services/T${some("AB12", 5, 6, 9)}/B${some("AB12", 5, 6, 9)}/${run(19, 20, 30)}`,
    () => `AIza${run(34, 35, 35, 36)}`,
    () =>
      base64(pick(['{"alg":"none"}', '{"alg":"NoNe","a":1}', '{"alg":"HS256"}', '{"a":1}', '{"alg":"none"'])) +
      pick([`.${run(0, 8)}`, `.${run(8)}.${run(0, 8)}`, ""]),
    assignment,
    assignment,
    assignment,
    () =>
      `${pick(["\n//", "\n # ", "\n<!--", "\n *", "\n; ", ""])}${space()}renox-allow-secret:${pick([" old", "", " */", "-->\r"])}${pick(["\n", "\n", " "])}`,
  ];
  function piece() {
    return pick(pieces)();
  }
  const joint = () => pick(["\n", "\n", "\n", "\r\n", " ", "", "-", "_", ".", "é", '"']);
  return `;${Array.from({ length: 30 }, () => piece() + joint()).join("")}`;
}

test("H2 finds what the platform's regular expressions find, at the same places", async () => {
  const random = seededRandom(11);
  const counts = new Map(SECRET_IDS.map((id) => [id, 0]));
  for (let round = 0; round < 200; round++) {
    // Few enough for every finding to be listed.
    const texts = Array.from({ length: 5 }, (_, index) => [`public/t${index}.txt`, textOf(random)]);
    const { violations } = await preflight(running(Object.fromEntries(texts)));
    for (const [path, text] of texts) {
      const found = violations.filter((finding) => finding.path === path);
      const briefs = found.map(
        ({ line, column, id, reason }) => `${line}:${column} ${id} ${/of (\d+) /.exec(reason)[1]}`,
      );
      assert.deepEqual(briefs, scan(text), JSON.stringify(text));
      for (const { id } of found) counts.set(id, counts.get(id) + 1);
    }
  }
  for (const [id, count] of counts) assert.ok(count >= 50, `only ${count} of ${id}`);
});

test("text on which the regular expressions take quadratic time is scanned to its end", async () => {
  const units = ["a", "eyJ-", "a:b ", "key:\n", `${PEM_HEADER}//`];
  const files = units.map((unit, index) => [`public/t${index}.txt`, `${unit.repeat((2 << 20) / unit.length)}\n${KEY}`]);
  for (const [path, text] of files.slice(0, -1))
    assert.deepEqual(findings(await preflight(running({ [path]: text }))), [`H2 stripe-live-key ${path}`]);
  assert.ok((await preflight(running(Object.fromEntries(files.slice(-1))))).violations.at(-1).omitted > 70_000);
});

test("a key is refused where the control plane scans, a warning where it does not, and nothing elsewhere", async () => {
  const inManifest = (manifest) => Object.assign(manifest, { $comment: KEY });
  for (const [extra, expected, edit] of [
    [{ "public/a.MJS": KEY }, ["H2 stripe-live-key public/a.MJS"]],
    [{ "public/a.html": Buffer.from(`\xff ${KEY}`, "latin1") }, ["H2 stripe-live-key public/a.html"]],
    [{ "migrations/app/002_a.sql": `-- ${KEY}` }, ["H2 stripe-live-key migrations/app/002_a.sql"]],
    [{ "public/.env": KEY }, ["H1 env-file public/.env"]],
    [{ "public/a.bin": KEY, "public/a.txt": `\0 ${KEY}` }, []],
    [ping(`const a = "${KEY}";`), [`warning H2 stripe-live-key ${CODE}`]],
    [ping(`const a = "${KEY}"; // renox-allow-secret: revoked`), []],
    [ping(`const token = "${HIDDEN}", isPem = (text) => text.startsWith("${PEM_HEADER}");`), []],
    [ping(`const a = "${PEM_HEADER}\\n${HIDDEN}${HIDDEN}";`), [`warning H2 private-key ${CODE}`]],
    [{ "templates/pages/_error.jinja": KEY }, ["warning H2 stripe-live-key templates/pages/_error.jinja"]],
    [{}, ["warning H2 stripe-live-key manifest.json"], inManifest],
    [{ "public/a.js.map": "{}", "public/level.map": "###" }, ["warning H2 public-source-map public/a.js.map"]],
  ]) {
    assert.deepEqual(findings(await preflight(running(extra, edit))), expected);
  }
});

test("a finding says when it strikes and what kind of key it is", async () => {
  const [finding] = (await preflight(running({ "public/pay.js": `\npay("${KEY}");` }))).violations;
  assert.deepEqual(
    [finding.when, finding.line, finding.reason, finding.excerpt],
    [
      "upload",
      2,
      'the file holds a live Stripe key of 40 characters that starts with "sk_live_"',
      `pay("sk_live_${"*".repeat(32)}");`,
    ],
  );
});

function assertMasked(report, label) {
  assert.ok(findings(report).length > 0, label);
  assertHidden(report, label);
}

test("another finding's excerpt shows no part of a secret, wherever it cuts it", async () => {
  for (let gap = 0; gap < 110; gap += 3) {
    const space = " ".repeat(gap);
    for (const secret of [`a = "${KEY}"`, `password = "${HIDDEN}"`]) {
      assertMasked(await preflight(running(ping(`let ${secret};${space}let = = 1;`))), `before, ${gap}`);
      assertMasked(await preflight(running(ping(`let = = 1;${space}let ${secret};`))), `after, ${gap}`);
    }
  }
});

test("no reason, help, path, field or skipped entry shows a secret", async () => {
  const cases = {
    "a quoted specifier": running(ping(`import "./${KEY}.js";`)),
    "a value that is cut short": running(ping(`import "./${"a/".repeat(50)}${KEY}.js";`)),
    "a host in lower case": running(ping(`export const load = () => fetch("https://${KEY}.example.com/");`)),
    "after an escaped line break": running(ping(`let = = "a\\n${KEY}";`)),
    "the body of a private key": running(ping(`let = = "${PEM_HEADER}\\n${HIDDEN}\\n-----END PRIVATE KEY-----";`)),
    "a waived key": running(ping(`let = = "${KEY}"; // renox-allow-secret: revoked`)),
    "a word of SQL": running({ [SQL]: `${KEY};` }),
    "a file's name": running({ [`public/${KEY}.log`]: "" }),
    "a file that is not checked": running({
      ...ping(`import "./${KEY}.js";`),
      [`code/${KEY}.js`]: `${"!".repeat(1e6)}0`,
    }),
    "an unknown key": running({}, (manifest) => Object.assign(manifest, { [KEY]: 1 })),
    "a manifest that is no JSON": { "manifest.json": `{ "token": "${HIDDEN}" "a": 1 }` },
    "a refused tarball": pack({ [`public/${KEY}.txt`]: "a".repeat(2000) }).subarray(0, 1024),
  };
  for (const [label, input] of Object.entries(cases)) assertMasked(await preflight(input), label);
});

test("the report's manifest is masked, however the secret is written", async () => {
  const files = running({}, (manifest) => Object.assign(manifest, { $comment: `a\n${KEY}` }));
  const escaped = { ...files, "manifest.json": files["manifest.json"].replace("sk_", "\\u0073k_") };
  for (const input of [files, escaped]) {
    const { manifest } = await preflight(input);
    assert.deepEqual(manifest, { ...JSON.parse(files["manifest.json"]), $comment: `a\nsk_live_${"*".repeat(32)}` });
  }
});
