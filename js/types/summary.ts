// What `inspect` says about an artifact.

import type {
  Guard,
  Method,
  ModulePermissions,
  Permissions,
  PublicIndex,
  Route,
  WebhookProvider,
} from "../generated/documents.ts";
import type { Settings } from "./serving.ts";

export interface FileSummary {
  /** Relative to the artifact's root. It is the user's text: escape it before you show it. */
  path: string;
  size: number;
  sha256: string;
}

export interface FolderSummary {
  /** A top-level folder such as `code`, or the empty string for the files at the root. */
  name: string;
  fileCount: number;
  sizeBytes: number;
}

/** How much of one cap is used. */
export interface CapUsage {
  id: "code" | "total" | "files" | "largest-file";
  /** A name for people, such as `code`. */
  label: string;
  /** The rule that sets the cap. T5 holds for tarballs only, so a folder can be past it. */
  rule: "V5" | "T5";
  unit: "bytes" | "files";
  used: number;
  limit: number;
  /** For `largest-file`, which one it is. */
  path?: string;
}

/** One route of any kind, with its defaults filled in. */
export interface RouteSummary {
  kind: Route["kind"];
  /** The route as a person would name it: `GET /api/ping`, `page /books/:id`, `job remind`. */
  label: string;
  /** The methods that it claims; none for a tool or a job. A `GET` route also serves `HEAD`. */
  methods: Method[];
  /** The URL pattern. A tool or a job has a `name` instead. */
  path?: string;
  name?: string;
  /** `app`, or the name of an installed module. */
  owner: string;
  /** The key of `code.entry`. A page that is only a template has none. */
  module?: string;
  template?: string;
  /** A page's actions, if it has any. */
  actions?: string[];
  /** For a tool, its `action`. */
  guard?: Guard;
  /** A tool's. */
  description?: string;
  /** A tool's. */
  confirm?: boolean;
  /** A job's cron expression. */
  schedule?: string;
  /** A job's time zone. */
  tz?: string;
  /** A webhook's. */
  provider?: WebhookProvider;
}

export interface ModuleSummary {
  name: string;
  version: string;
  hash: string;
  source: string;
  mount: string;
  isolation: "shared" | "isolate";
  dependencies: string[];
  permissions: ModulePermissions & { roles: string[] };
  /** The ids of its templates that the tenant overrides. */
  overrides: string[];
}

export interface MigrationSummary {
  /** `app`, or the name of an installed module. */
  owner: string;
  /** Its key in `checksums.json`, such as `app/001_init.sql`. */
  name: string;
  /** Its path in the artifact. */
  path: string;
  size: number;
  sha256: string;
}

/** What an artifact holds. Plain JSON data. */
export interface Summary {
  hash: string;
  /** `artifact.version`. */
  version: 0 | 1;
  app: { name: string; timezone: string };
  codeFormat: "esm-dir" | "eszip";
  fileCount: number;
  sizeBytes: number;
  /** In the byte order of their paths. */
  files: FileSummary[];
  /** By name. */
  folders: FolderSummary[];
  /** Always the four, in the order of `CapUsage["id"]`. */
  caps: CapUsage[];
  /** In the manifest's order, jobs and tools included. */
  routes: RouteSummary[];
  /** Dependencies first. */
  modules: ModuleSummary[];
  /** The app's own. */
  permissions: Permissions;
  /** In the order they run: each module's, then the app's. */
  migrations: MigrationSummary[];
  /** The static files, as `createPublicIndex` takes them; empty if the artifact has no index. */
  publicIndex: PublicIndex;
  /** Over TLS, with the placeholder `{nonce}` in the CSP. */
  settings: Settings;
}
