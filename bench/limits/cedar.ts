// Policies and their schema: each cap, and the shapes that cost Cedar most below the caps.

import { artifact, joined, limit, MIB, nested, type Trial, times, VALID } from "./trial.ts";

const withPolicies = (...texts: string[]) =>
  artifact(({ files, manifest }) => {
    manifest.authz = { actions: ["note.read"], entities: { Note: { attrs: ["team"] } } };
    for (const [index, text] of texts.entries()) files.set(`policies/app/p${index}.cedar`, text);
  });

function withSchema(schema: string, ...policies: string[]) {
  const subject = withPolicies(...policies);
  subject.files.set("policies/schema.cedarschema", schema);
  return subject;
}

const when = (condition: string) => `permit(principal,action,resource is App::Note)when{${condition}};\n`;
const withCondition = (condition: string) => withPolicies(when(condition));
const policy = (words: string) => `V24 policy-limit: ${words}`;
const schema = (words: string) => `V24 schema-limit: ${words}`;

const list = (count: number, stem: string) => joined(count, ",", (index) => `${stem}${index}`);
const record = (count: number) => `{${joined(count, ",", (index) => `a${index}:Long`)}}`;
const doubling = (count: number) =>
  `type T0=Long;${joined(count, "", (index) => `type T${index + 1}={a:T${index},b:T${index}};`)}`;
const cube = (side: number) =>
  `entity ${list(side, "E")};action ${list(side, "a")} appliesTo{principal:[${list(side, "E")}],resource:[${list(side, "E")}]};`;
const longString = `"${"a".repeat(4000)}"`;

export const CEDAR: Trial[] = [
  ...limit("MiB of policy files", [3.9, 99], policy("4,194,304 bytes"), (size) =>
    withPolicies(...times(10, () => when("true").padEnd((size * MIB) / 10))),
  ),
  ...limit("policies of 23 tokens", [21_000, 55_000], policy("500,000 tokens"), (count) =>
    withPolicies(when('resource.team=="a"').repeat(count)),
  ),
  ...limit("items of a set in a policy", [24_900, 400_000], policy("50,000 tokens"), (count) =>
    withCondition(`[${"1,".repeat(count)}].contains(1)`),
  ),
  ["10 sets of 24,900 items", VALID, () => withPolicies(when(`[${"1,".repeat(24_900)}].contains(1)`).repeat(10))],
  ...limit("levels of brackets in a policy", [32, 400_000], policy("nest"), (depth) =>
    withCondition(nested("(", "true", ")", depth - 1)),
  ),
  ...limit("terms in a chain", [120, 100_000], policy("chains"), (count) =>
    withCondition(joined(count, "||", () => "context.mfa_verified")),
  ),
  ...limit("levels of `is … in`", [3, 20], policy("is … in"), (depth) =>
    withCondition(
      `${nested("(if ", "principal", " is Renox::User in principal then principal else principal)", depth)}==principal`,
    ),
  ),
  ...limit("bytes in a name", [256, MIB], policy("name"), (bytes) =>
    withCondition(`{${"a".repeat(bytes)}:true} has b||true`),
  ),
  ...limit("bytes in a string", [4096, MIB], policy("string"), (bytes) =>
    withCondition(`resource.team=="${"a".repeat(bytes)}"`),
  ),
  // Errors are counted after each 16 KiB of text.
  ["490,000 errors", "V24 more-findings: 16,285", () => withPolicies(";".repeat(490_000))],
  [
    "errors at the bottom of open brackets",
    policy("do not parse"),
    () => withPolicies(when(nested("(", "@,".repeat(15_000), ")", 30)).repeat(16)),
  ],
  [
    "errors all along a chain",
    policy("5,000 errors"),
    () => withPolicies(when(`${"if a then b else ".repeat(100)}[${"a b,".repeat(15_000)}]`).repeat(10)),
  ],
  [
    "1,900 `has` chains of 120",
    policy("steps"),
    () => withPolicies(when(`context has a${".a".repeat(119)}||true`).repeat(1900)),
  ],
  [
    "4 MB of long strings, compared",
    VALID,
    () => withPolicies(when(joined(100, "||", () => `resource.team==${longString}`)).repeat(10)),
  ],
  [
    "long attributes that are misspelt",
    policy("steps"),
    () => withPolicies(when(`{${longString}:true}["b${longString.slice(1)}]`).repeat(500)),
  ],
  [
    "policies that tell 216,000 requests apart",
    policy("steps"),
    () =>
      withSchema(
        cube(60),
        `permit(principal,action,resource)when{principal==resource||${joined(60, "||", (index) => `action==Action::"a${index}"`)}};`.repeat(
          100,
        ),
      ),
  ],
  ...limit("MiB of schema", [1, 19], schema("larger"), (size) => withSchema("entity E;".padEnd(size * MIB))),
  ...limit("attributes of an entity", [2490, 50_000], schema("declaration"), (count) =>
    withSchema(`entity E ${record(count)};`),
  ),
  ...limit("entities of 2,400 attributes", [25, 40], schema("250,000 tokens"), (count) =>
    withSchema(joined(count, "", (index) => `entity E${index} ${record(2400)};`)),
  ),
  ...limit("entity types", [2047, 50_000], schema("entity types"), (count) =>
    withSchema(joined(count, "", (index) => `entity E${index};`)),
  ),
  ...limit("actions", [4095, 50_000], schema("actions"), (count) =>
    withSchema(joined(count, "", (index) => `action a${index};`)),
  ),
  ...limit("actions, principals and resources each", [125, 150], schema("combinations"), (side) =>
    withSchema(cube(side)),
  ),
  ...limit("parents", [500, 2000], schema("parents"), (count) =>
    withSchema(`entity E0;${joined(count, "", (index) => `entity E${index + 1} in E${index};`)}`),
  ),
  ...limit("doublings of a type", [12, 30], schema("10,000 parts"), (count) => withSchema(doubling(count))),
  ...limit("entities of 8,192 parts", [58, 2000], schema("500,000 parts"), (count) =>
    withSchema(`${doubling(12)}entity ${list(count, "E")}{a:T12};`),
  ),
];
