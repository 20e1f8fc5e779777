// Writes the documents' types from the schemas, which also hold the patterns and bounds that a type cannot express.

import { compile, type JSONSchema } from "json-schema-to-typescript";
import { notice, writeTypeScript } from "./output.ts";
import { LATEST_MANIFEST, readSchema } from "./schemas.ts";

/** The public types, by schema and by their place in it. Whatever is not named here is written where it is used. */
const NAMES: Record<string, Record<string, string>> = {
  [LATEST_MANIFEST]: {
    "#": "Manifest",
    "#/$defs/entry": "RecordedEntry",
    "#/$defs/method": "Method",
    "#/$defs/route": "Route",
    "#/$defs/functionRoute": "FunctionRoute",
    "#/$defs/pageRoute": "PageRoute",
    "#/$defs/realtimeRoute": "RealtimeRoute",
    "#/$defs/toolRoute": "ToolRoute",
    "#/$defs/jobRoute": "JobRoute",
    "#/$defs/webhookRoute": "WebhookRoute",
    "#/$defs/webhookRoute/properties/provider": "WebhookProvider",
    "#/$defs/guard": "Guard",
    "#/$defs/template": "Template",
    "#/$defs/fragment": "Fragment",
    "#/properties/permissions": "Permissions",
    "#/$defs/limits": "Limits",
    "#/$defs/security": "Security",
    "#/$defs/security/properties/csp": "Csp",
    "#/$defs/security/properties/cors": "Cors",
    "#/$defs/security/properties/headers/properties/referrer_policy": "ReferrerPolicy",
    "#/$defs/rateLimit": "RateLimit",
    "#/$defs/module": "ModuleEntry",
    "#/$defs/modulePermissions": "ModulePermissions",
    "#/$defs/module/properties/exports": "ModuleExports",
    "#/$defs/module/properties/storage": "ModuleStorage",
    "#/$defs/slotFiller": "SlotFiller",
    "#/$defs/authz": "Authz",
    "#/$defs/authz/properties/ownership/additionalProperties": "Ownership",
    "#/$defs/authz/properties/entities/additionalProperties": "Entity",
    "#/$defs/realtime": "Realtime",
    "#/properties/storage": "AppStorage",
    "#/$defs/overridesIndex": "OverridesIndex",
    "#/$defs/overridesIndex/properties/files/additionalProperties": "Override",
  },
  "route-table": { "#": "RouteTable", "#/$defs/entry": "RouteTableEntry" },
  "migrations-checksums": { "#": "MigrationChecksums" },
  "public-manifest": { "#": "PublicIndex", "#/$defs/file": "PublicFile" },
};

const FIXED_TYPES = `/** Any value that JSON can hold. */
export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;

/** A JSON object with any keys. */
export type JsonObject = { [key: string]: JsonValue };
`;

function describe({ description, default: fallback }: JSONSchema): JSONSchema {
  const lines = [description, fallback !== undefined && `@default ${JSON.stringify(fallback)}`].filter(Boolean);
  return lines.length > 0 ? { description: lines.join("\n") } : {};
}

/** The library knows no `if`, so an object whose fields depend on its `kind` becomes a union of two. */
function splitByKind({ if: condition, then, else: otherwise, ...common }: JSONSchema): JSONSchema[] {
  const kind = condition.properties.kind.const;
  const { kind: kinds = {}, ...fields } = common.properties ?? {};
  const variant = (branch: JSONSchema, chosen: unknown[] = []): JSONSchema => {
    const allowed = Object.entries(fields).filter(([name]) => (branch.properties?.[name] as unknown) !== false);
    const properties = { kind: { ...kinds, enum: chosen as string[] }, ...Object.fromEntries(allowed) };
    return { type: "object", properties, required: [common.required, branch.required ?? []].flat() as string[] };
  };
  const others = kinds.enum?.filter((other) => other !== kind);
  return [variant(then, [kind]), variant(otherwise, others)];
}

/** The types of one schema file. */
async function declarations(file: string, names: Record<string, string>): Promise<string[]> {
  const whole = readSchema(file);
  const at = (pointer: string): JSONSchema =>
    pointer
      .split("/")
      .slice(1)
      .reduce((schema, key) => schema[key], whole);

  function use(schema: JSONSchema, pointer: string): JSONSchema {
    const { $ref, ...own } = schema;
    if ($ref) return use({ ...at($ref), ...own }, $ref);
    return { ...(names[pointer] ? { tsType: names[pointer] } : shape(schema, pointer)), ...describe(schema) };
  }

  function shape(schema: JSONSchema, pointer: string): JSONSchema {
    const { type, properties, required = [], items, additionalProperties: values } = schema;
    const union = (members: JSONSchema[]) => ({ anyOf: members.map((member) => use(member, `${pointer}/anyOf`)) });
    if (schema.allOf) return union(schema.allOf.map((branch) => branch.then));
    if (schema.else) return union(splitByKind(schema));
    if (schema.anyOf) return union(schema.anyOf);
    if (schema.enum || "const" in schema) return { enum: schema.enum ?? [schema.const] };
    if (items) return { type, items: shapeOnly(use(items, `${pointer}/items`)) };
    if (properties) {
      const fields = Object.entries(properties).map(([key, field]) => [
        key,
        use(field, `${pointer}/properties/${key}`),
      ]);
      return { type, required, properties: Object.fromEntries(fields), additionalProperties: false };
    }
    if (typeof values === "object") {
      return { type, additionalProperties: shapeOnly(use(values, `${pointer}/additionalProperties`)) };
    }
    if (type === "object") return { tsType: schema.maxProperties === 0 ? "Record<string, never>" : "JsonObject" };
    return { type };
  }

  const declare = ([pointer, name]: [string, string]) => {
    const { description } = at(pointer);
    return compile({ ...shape(at(pointer), pointer), description }, name, { bannerComment: "", format: false });
  };
  return Promise.all(Object.entries(names).map(declare));
}

/** The field that holds a list or a map describes its items. */
const shapeOnly = ({ description: _, ...shape }: JSONSchema): JSONSchema => shape;

export async function writeDocumentTypes(): Promise<void> {
  const declared = await Promise.all(Object.entries(NAMES).map(([file, names]) => declarations(file, names)));
  const text = [`// ${notice("schemas/")}\n`, FIXED_TYPES, ...declared.flat()]
    .join("\n")
    // Unlike an interface, an alias is assignable to `JsonObject` and to `Record<string, unknown>`.
    .replaceAll(/^export interface (\w+) /gm, "export type $1 = ");
  writeTypeScript("js/generated/documents.ts", text);
}
