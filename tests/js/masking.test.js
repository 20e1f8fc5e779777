// Plants each kind of secret in each place, and reads every output.

import assert from "node:assert/strict";
import { join } from "node:path";
import * as api from "@renox/artifact";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { run, scratch } from "./support/disk.js";
import { test, thrownBy } from "./support/expect.js";
import { json, POLICY, SQL, withModule, withPolicy } from "./support/fixture.js";
import { build, ping, running } from "./support/running.js";
import { assertHidden, HIDDEN, KEY, KEYS, WEBHOOK } from "./support/secrets.js";

const folderOf = scratch();
const PASSWORD = `${HIDDEN.slice(0, 8)}-${HIDDEN.slice(8, 20)}!${HIDDEN.slice(20)}`;
const [MODULE] = JSON.parse(withModule().files["manifest.json"]).modules;
const withConfig = (config) => (manifest) => Object.assign(manifest, { modules: [{ ...MODULE, config }] });
const inManifest = (edit) => running({}, edit);

/** Artifacts with a finding at the secret, which is a key or a value of the name `password`. */
function faultyWith(secret) {
  const [string, bare] = [JSON.stringify(secret), secret.replaceAll("\n", " ")];
  const escaped = string.replace("q7", "q\\u0037").replaceAll("/", "\\/");
  const unknownKey = inManifest((manifest) => Object.assign(manifest, { password: secret }));
  return {
    "a line of code": running(ping(`const password = ${string}; (`)),
    "a string that is not closed": running(ping(`const password = ${string.slice(0, -1)}`)),
    "an import": running(ping(`const password = ${string};\nimport ${string};`)),
    "a host": running(
      ping(
        `const password = ${string};\nexport const f = () => fetch(${JSON.stringify(`https://${bare}.example.com`)});`,
      ),
    ),
    "a statement": running({ [SQL]: `update set password = '${secret}';` }),
    "SQL's own words": running({ [SQL]: `-- password = '${bare}'\n${bare};` }),
    "a policy": withPolicy(`context.password == ${string}`),
    "a policy that does not parse": withPolicy("true", { [POLICY]: `// password = ${string}\npermit ${string};` }),
    "a template": running({ "templates/pages/_error.jinja": `{% set password = ${string} | nope %}` }),
    "a public file": running({ "public/a.js": `password = '${secret}'` }),
    "an unknown key": unknownKey,
    escapes: { ...unknownKey, "manifest.json": unknownKey["manifest.json"].replace(string, escaped) },
    "a manifest that is no JSON": { "manifest.json": `{ "password": ${string} "a": 1 }` },
    "a value that is quoted without its name": inManifest((manifest) => {
      withConfig({ password: secret })(manifest);
      manifest.permissions.secrets = [secret, `${"a ".repeat(48)}${secret}`];
    }),
  };
}

/** A key needs no name, so it can stand in more places. */
const faultyWithKey = (key) => ({
  "a secret's name": inManifest((manifest) => manifest.permissions.secrets.push(key)),
  "a key of the manifest": inManifest((manifest) => Object.assign(manifest, { [key]: 1 })),
  "a file's name": running({ [`public/.${key}`]: "" }),
});

/** Valid, with secrets wherever the contract has room for them. */
const validWith = (keys, make = running) =>
  make({ [`public/${KEY}.txt`]: "" }, (manifest) => {
    withConfig({ password: PASSWORD, ...Object.fromEntries(keys.map((key, index) => [`a${index}`, key])) })(manifest);
    manifest.routes[0].path = `/${KEY}`;
    manifest.security = { csp: { connect_src: [WEBHOOK] } };
  });

const withoutManifest = (report) => ({ ...report, manifest: null });

test("no report shows a secret, wherever it stands", async () => {
  for (const secret of [...KEYS, PASSWORD]) {
    const places = { ...faultyWith(secret), ...(secret !== PASSWORD && faultyWithKey(secret)) };
    for (const [place, files] of Object.entries(places)) {
      const label = `${secret.slice(0, 8)} in ${place}`;
      const report = await preflight(files);
      assert.ok(report.violations.length + report.warnings.length > 0, label);
      assertHidden(report, label);
      assertHidden(withoutManifest(await api.validate(files)), label);
      assertHidden(withoutManifest(await api.validateDocument("manifest", files["manifest.json"])), label);
    }
  }
});

test("a rejection shows no secret: thrown, answered or from a pool", async () => {
  const files = faultyWith(PASSWORD)["a value that is quoted without its name"];
  for (const call of [api.seal, api.inspect, (input) => api.diff(null, input)]) {
    const { message, report } = await thrownBy(() => call(files));
    assertHidden([message, withoutManifest(report)], call.name);
    const violations = [...report.violations, { rule: "H2", reason: `the caller's own, about ${KEY}` }];
    assertHidden(await api.rejectionResponse({ ...report, violations }, { requestId: "a" }).text(), call.name);
  }
  const pool = createPool({ threads: 1 });
  try {
    assert.deepEqual(await pool.validate(api.pack(files)), await api.validate(files));
  } finally {
    await pool.close();
  }
});

test("the manifest of validate and seal is exact, and preflight's is masked", async () => {
  const files = validWith(KEYS);
  const exact = JSON.parse(files["manifest.json"]);
  assert.deepEqual((await api.validate(files)).manifest, exact);
  assert.deepEqual((await api.seal(validWith(KEYS, build))).report.manifest, exact);
  assert.equal((await preflight(files)).manifest.modules[0].config.password, "*".repeat(PASSWORD.length));
});

test("diff, inspect and cedarSchema show no secret, and all else", async () => {
  const [active, next] = [inManifest(withConfig({ password: "hunter2", colour: "red" })), validWith(KEYS)];
  const outputs = [await api.diff(active, next), await api.diff(next, active), await api.diff(null, next)];
  assertHidden([outputs, await api.inspect(next)], "valid");
  const messages = outputs[0].changes.map(({ message }) => message);
  for (const expected of [
    `config.password of the module fines changes from "*******" to "${"*".repeat(PASSWORD.length)}"`,
    'config.colour of the module fines changes from "red" to none',
  ])
    assert.ok(messages.includes(expected), messages.join("\n"));
  const schema = await api.cedarSchema(
    withPolicy("true", { "policies/schema.cedarschema": `namespace App { entity Vault enum ["${KEY}"]; }` }),
  );
  assert.ok(schema.includes(`"sk_live_${"*".repeat(32)}"`), schema);
});

test("no command shows a secret in any format", () => {
  const valid = folderOf(validWith(KEYS));
  const faults = (manifest) => {
    withConfig({ password: PASSWORD })(manifest);
    manifest.permissions.secrets = [...KEYS, PASSWORD];
  };
  const faulty = folderOf(running(ping(`const keys = ${JSON.stringify(KEYS)}; (`), faults));
  const [plain, out] = [folderOf(inManifest(withConfig({}))), folderOf()];
  const ALL = ["text", "json", "sarif", "github", "markdown"];
  for (const [path, status] of [
    [valid, 0],
    [faulty, 1],
  ]) {
    const manifest = join(path, "manifest.json");
    for (const [args, formats] of [
      [["check", path], ALL],
      [["check", path, manifest], ["json"]],
      [["preflight", path], ALL],
      [["preflight", manifest], ["json"]],
      [["seal", path, "--out", out], ALL],
      [
        ["diff", plain, path],
        ["text", "json", "github", "markdown"],
      ],
      [
        ["inspect", path],
        ["text", "json"],
      ],
      [
        ["routes", path],
        ["text", "json"],
      ],
      [["routes", manifest], ["json"]],
      [["routes", manifest, "--match", `/${KEY}`], ["json"]],
      [
        ["routes", path, "--match", `/${KEY}.txt`],
        ["text", "json"],
      ],
      [["pack", path, "--out", join(out, `${status}.tar`)], [undefined]],
    ]) {
      for (const format of formats) {
        const result = run([...args, ...(format ? ["--format", format] : [])]);
        assert.equal(result.status, status, `${args} ${format}: ${result.stdout}${result.stderr}`);
        assertHidden(result, `${args} ${format}`);
      }
    }
  }
  assert.match(run(["routes", valid, "--match", `/${KEY}.txt`]).stdout, /^200 static file/);
});

test("a secret puts no star in another excerpt, in our words or in its own name", async () => {
  const fault = `${"const first = 1; ".repeat(9)}let = = 1; ${"const last = encodeURIComponent(1); ".repeat(9)}`;
  const secrets = "password = 'The-file-holds-40-characters';\nfont.cacheKey = `cacheKey_$" + "{faceID}`;";
  const alone = await preflight(running(ping(fault)));
  const { violations } = await preflight(running({ ...ping(`${fault}\n${secrets}`), "public/a.js": secrets }));
  assert.deepEqual(violations.at(-1), alone.violations.at(-1));
  const own = violations.filter(({ rule }) => rule === "H2");
  assert.deepEqual(
    own.map(({ excerpt }) => excerpt),
    [`password = '${"*".repeat(28)}';`, `font.cacheKey = \`${"*".repeat(18)}\`;`],
  );
  assert.match(own[1].reason, /"cacheKey"/);
  for (const { reason, help } of own) assert.doesNotMatch(reason + help, /\*/);
});

test("a character that does not show is spelt out in every format", async () => {
  const name = "a\u2060\u{E0041}\u00ADb";
  const folder = folderOf({ ...running({ [`public/.${name}`]: "" }), "manifest.json": json({ [name]: 1 }) });
  for (const format of ["text", "json", "sarif", "github", "markdown"]) {
    const { stdout } = run(["check", folder, "--format", format]);
    assert.doesNotMatch(stdout, /[\u2060\u{E0041}\u00AD]/u, format);
    assert.ok(stdout.includes(String.raw`a\u2060\udb40\udc41\u00adb`), format);
  }
  const [{ reason }] = (await api.validate(inManifest((manifest) => manifest.permissions.secrets.push(name))))
    .violations;
  assert.ok(reason.includes(String.raw`a\u{2060}\u{e0041}\u{ad}b`), reason);
});
