// Generated from the rules' .md files; never edit it, but run `npm run generate`.

import type { RuleExplanation } from "./results.ts";

export const RULES: readonly RuleExplanation[] = [
  {
    rule: "V1",
    title: "Paths and the top level",
    summary:
      "An artifact holds only regular files, under portable paths, and only the known entries at its top level. The path rules also apply to the values of `code.entry`.",
    text: "An artifact holds only regular files, under portable paths, and only the known entries at its top level. The path rules also apply to the values of `code.entry`.\n\n## Why\n\nA tree must unpack to the same files on every system, and never outside its folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no path, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n- `path-case-collision`: two paths are equal after case folding.\n- `file-and-folder`: one name is both.\n- `symbolic-link`, `special-file`: a link, FIFO, socket or device.\n- `hard-link`: the file has a hard link outside the tree.\n- `unexpected-top-level`: an entry that the contract does not name.\n- `needs-version-1`: `templates/`, `public.json`, `policies/` or `sbom.cdx.json` in version 0.\n- `overrides-without-modules`: overrides, but no module is listed.\n- `tar-beside-wrapper`: a file such as `.DS_Store` lies beside the tarball's one folder.\n- `apple-double`: the `._` files that macOS adds, when there are several. It stands for all that other rules would say of them.\n\n## Notes\n\n- Folding is full Unicode case folding of whole paths: `ß` and `ss` collide, `ı` and `i` do not.\n- No name is normalised or dropped, since that would change the hash. Links are never followed.\n- Bun and pnpm install by hard link. Copy such a folder before you check it.",
  },
  {
    rule: "V2",
    title: "Content hash",
    summary:
      "The artifact's content hash equals the expected hash, and the name of its folder if that is 64 hex digits.",
    text: "The artifact's content hash equals the expected hash, and the name of its folder if that is 64 hex digits.\n\n## Why\n\nA deployment is stored, routed and cached by its hash, so a file that changed after the build must not run under it.\n\n## Faults\n\n- `hash-mismatch`: the files give another hash.\n\n## Example\n\nThe hash is the SHA-256 of one `sha256sum` line a file, in the byte order of the paths:\n\n```sh\nfind . -type f -printf '%P\\n' | LC_ALL=C sort |\n  while IFS= read -r p; do sha256sum \"$p\"; done | sha256sum\n```\n\n## Notes\n\n- The `upload` and `load` stages require an expected hash. At `check`, with no hash to compare, the rule is listed as skipped.\n- A folder with no `manifest.json` and one subfolder named by a hash stands for that subfolder.\n- Modes, owners, times and empty folders are not hashed.",
  },
  {
    rule: "V3",
    title: "Manifest",
    summary:
      "`manifest.json` is there, is JSON, fits `manifest.schema.json` and has a known `artifact.version`. A schema fault that another rule names is reported under that rule.",
    text: "`manifest.json` is there, is JSON, fits `manifest.schema.json` and has a known `artifact.version`. A schema fault that another rule names is reported under that rule.\n\n## Why\n\nThe worker reads the manifest as it stands, and never guesses.\n\n## Faults\n\n- `manifest-missing`: there is none at the root.\n- `unknown-version`: the version is not 0 or 1.\n- `needs-version-1`: a field or route kind of version 1, `guard` included, in version 0.\n- `fragments-not-allowed`: `fragments` on a template that is not a page.\n- `unknown-zone`: at the `load` stage, `app.timezone` is not shaped like a zone.\n- `wrong-app`: `app.name` is not the app that the caller named.\n\nThese come from reading any document, and appear under other rules too:\n\n- `not-utf8`, `json-syntax`: not UTF-8, or not JSON.\n- `json-too-deep`: nested more than 128 deep.\n- `json-too-large`: over 32 MiB or 4,000,000 values and keys.\n- `duplicate-key`, `missing-key`, `unknown-key`: a key is given twice, left out or not known.\n- `wrong-type`, `unknown-value`, `out-of-range`: a value of another type, or not among those allowed.\n- `bad-format`: a string of another form or length.\n- `too-few`, `too-many`, `duplicate-item`: a list is empty, too long or has a repeat.\n- `unreadable`: the reader could not supply a file's bytes.\n- `more-findings`: stands for a rule's findings past the first 100.\n\n## Notes\n\n- A byte-order mark is ignored. `1.0` and `4e1` are integers. Lengths count code points.\n- A string `$comment` is allowed at the top level of each document.\n- A CSP source holds no `;` or `,`.\n- Without a readable manifest, the path rules, V2, V5 and V11 still run.",
  },
  {
    rule: "V4",
    title: "Time zone",
    summary: "`app.timezone` is the name of an IANA time zone or link, in any letter case.",
    text: '`app.timezone` is the name of an IANA time zone or link, in any letter case.\n\n## Why\n\nThis is the tenant\'s local time. An offset or an abbreviation does not say when the clocks change.\n\n## Faults\n\n- `unknown-zone`: the name is not in the IANA database.\n\n## Example\n\nRefused:\n\n```json\n{ "name": "shop", "timezone": "+04:00" }\n```\n\nCorrected:\n\n```json\n{ "name": "shop", "timezone": "Asia/Dubai" }\n```\n\n## Notes\n\n- The names are embedded, so the verdict is the same on every host. `UTC`, `GMT`, `Japan` and `Asia/Calcutta` pass; `PST` does not.\n- The `load` stage leaves this rule out. There, only a value that is not shaped like a zone\'s name is refused, as V3.',
  },
  {
    rule: "V5",
    title: "Size",
    summary: "The files under `code/` total at most 20 MiB. The whole artifact has at most 100 MiB and 10,000 files.",
    text: "The files under `code/` total at most 20 MiB. The whole artifact has at most 100 MiB and 10,000 files.\n\n## Why\n\nThe code is loaded into an isolate at every cold start, and each worker keeps a copy of the artifact.\n\n## Faults\n\n- `code-too-large`: `code/` has more than 20,971,520 bytes.\n- `artifact-too-large`: the files have more than 104,857,600 bytes.\n- `too-many-files`: more than 10,000 files, or 320,000 folders.\n\n## Notes\n\n- A tree past the caps on the whole is refused before it is read, and every other rule is listed as skipped.\n- Code past its cap is not read for its exports (V23).\n- An upload has tighter limits: see T3, T5 and H1.",
  },
  {
    rule: "V6",
    title: "Code layout",
    summary:
      "`code/` is laid out as `code.format` says, and holds the module of every `code.entry`. With `esm-dir` it has only `.js`, `.mjs` and `.json` files; with `eszip`, only `bundle.eszip`.",
    text: "`code/` is laid out as `code.format` says, and holds the module of every `code.entry`. With `esm-dir` it has only `.js`, `.mjs` and `.json` files; with `eszip`, only `bundle.eszip`.\n\n## Why\n\nThe runtime loads these modules and nothing else. A missing one would fail at the first request.\n\n## Faults\n\n- `code-missing`: there is nothing under `code/`.\n- `code-file-type`: a file that the format does not allow, such as a source map.\n- `entry-file-missing`: an entry's module is not in the folder or the bundle.\n- `wrong-code-format`: only `bundle.eszip` is there, but the format is `esm-dir`.\n- `bundle-missing`: the format is `eszip`, but there is no bundle.\n- `bundle-unreadable`: the bundle is not an eszip, is cut short or fails a checksum.\n\n## Notes\n\n- Entry paths are relative to `code/`. In a bundle, an entry is stored as `file:///<path>` or `<path>`.\n- eszip versions 2 to 2.3 are read. The bundle is opened only by the deep checks.\n- The `._` files that macOS adds are refused, whatever their extension.",
  },
  {
    rule: "V7",
    title: "Route modules",
    summary:
      "Each route's `module` is a key of `code.entry`, in the folder of its kind, and each key is used by a route. A function route's `export` equals its `method`.",
    text: "Each route's `module` is a key of `code.entry`, in the folder of its kind, and each key is used by a route. A function route's `export` equals its `method`.\n\n## Why\n\nThe worker finds handlers by these ids alone. An entry without a route is code that is loaded and never called.\n\n## Faults\n\n- `unknown-route-module`: the id is not a key of `code.entry`.\n- `wrong-module-folder`: the id is not under `functions/` (function), `pages/` (page), `functions/ws/`, `functions/sse/`, `jobs/`, or for a tool `functions/tools/` in the app and `tools/` in a module.\n- `export-not-method`: `export` differs from `method`.\n- `unused-entry`: no route uses the key.\n\n## Notes\n\n- A module's ids start with `modules/<name>/`. Its `services` and `hooks` entries need no route.\n- A `pages/_error` entry is refused: an error page is a template alone.\n- Shared code needs no entry. The folder of a webhook is V28's.\n- From contract 1.8, the app may have the entry `hooks`, which needs no route either.",
  },
  {
    rule: "V8",
    title: "Route conflicts",
    summary:
      "No two routes answer one method with patterns of the same shape. The shape ignores the names of parameters. Within a pattern, names are unique and a catch-all comes last.",
    text: "No two routes answer one method with patterns of the same shape. The shape ignores the names of parameters. Within a pattern, names are unique and a catch-all comes last.\n\n## Why\n\nEach request must have exactly one best route.\n\n## Faults\n\n- `route-conflict`: two routes answer the same method for the same URLs.\n- `duplicate-parameter`: one name is used twice in a pattern.\n- `catch-all-not-last`: segments follow a `*name`.\n- `unreachable-route` (warning): a `.` or `..` segment, which clients remove.\n\n## Example\n\nRefused:\n\n```text\nGET /books/:id\nGET /books/:slug\n```\n\nCorrected, since a static segment wins over a parameter:\n\n```text\nGET /books/:id\nGET /books/by-name/:slug\n```\n\n## Notes\n\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. `ws` and `sse` routes answer `GET`, webhooks `POST`.\n- A conflict between two owners is V21; one between two webhooks is V28.",
  },
  {
    rule: "V9",
    title: "Keys and permissions",
    summary:
      "The manifest has no unknown key, at any level. Network entries follow the allowlist syntax, and no entry or secret is listed twice.",
    text: 'The manifest has no unknown key, at any level. Network entries follow the allowlist syntax, and no entry or secret is listed twice.\n\n## Why\n\nA misspelt key that was ignored would silently drop a permission or a protection.\n\n## Faults\n\n- `unknown-key`: the schema has no such key here.\n- `bad-network-entry`: not a lower-case host, `*.host` or IP address, with an optional `http://` and port.\n- `bad-port`: a port outside 1 to 65535.\n- `duplicate-item`: an entry or secret is listed twice.\n- `bad-address` (warning): shaped like an IP address, but not one.\n\n## Example\n\nRefused:\n\n```json\n{ "network": ["https://api.example.com/v1"], "secrets": [] }\n```\n\nCorrected:\n\n```json\n{ "network": ["api.example.com"], "secrets": [] }\n```\n\n## Notes\n\n- An entry means https on port 443 unless it says otherwise. `*.example.com` covers subdomains at any depth, but not `example.com`.\n- The lists of modules are held to the same syntax.',
  },
  {
    rule: "V10",
    title: "Tier limits",
    summary: "No value of `limits` is above the default of the tenant's tier.",
    text: "No value of `limits` is above the default of the tenant's tier.\n\n## Why\n\nAn app may lower a limit, never raise it. The defaults, free and paid, are:\n\n- `cpu_ms`: 50 and 500.\n- `wall_ms`: 30,000 and 60,000.\n- `memory_mb`: 128 and 512.\n- `concurrency`: 50 and 500.\n\n## Faults\n\n- `limit-above-tier`: the value is above the tier's default.\n\n## Notes\n\n- The rule needs a tier, which the `upload` stage requires. Without one it is listed as skipped.\n- The `load` stage clamps instead of refusing, to the paid tier if none is given.\n- A value outside the schema's bounds, whose maxima are the paid defaults, is V3.",
  },
  {
    rule: "V11",
    title: "Migrations",
    summary:
      "Migrations are named `migrations/<module>/NNN_<name>.sql` and numbered from 001 without gaps for each module. `migrations/checksums.json` lists exactly these files, with their SHA-256.",
    text: "Migrations are named `migrations/<module>/NNN_<name>.sql` and numbered from 001 without gaps for each module. `migrations/checksums.json` lists exactly these files, with their SHA-256.\n\n## Why\n\nMigrations run once, in order. The platform refuses to start a deployment in which an applied one has changed.\n\n## Faults\n\n- `bad-migration-name`: any other file under `migrations/`.\n- `migration-numbering`: a gap, a number used twice, or 000.\n- `index-missing`: there are migrations, but no `checksums.json`.\n- `file-not-indexed`: a migration is not listed.\n- `indexed-file-missing`: a listed migration is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n\n## Notes\n\n- The app's own migrations go under `migrations/app/`.\n- Faults of the JSON or the shape of `checksums.json` are reported here, with the ids that V3 explains.\n- Git may convert line endings, which changes the checksum. Put `* -text` in `.gitattributes`.\n- `renox-artifact seal` writes `checksums.json`.",
  },
  {
    rule: "V12",
    title: "Public index",
    summary:
      "The public index lists exactly the files under `public/`, each with its SHA-256 and size. It is `public.json` in version 1 and `public/manifest.json` in version 0.",
    text: "The public index lists exactly the files under `public/`, each with its SHA-256 and size. It is `public.json` in version 1 and `public/manifest.json` in version 0.\n\n## Why\n\nThe gateway serves static files from the index alone, with the hash as the `ETag`.\n\n## Faults\n\n- `index-missing`: there are public files, but no index.\n- `file-not-indexed`: a file is not listed.\n- `indexed-file-missing`: a listed file is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n- `size-mismatch`: the hash is right, but the size is not.\n- `route-shadowed` (warning): a public file has the path of a `GET` route, and wins over it.\n- `unknown-content-type` (warning): `seal` knows no type for a new file, and records `application/octet-stream`.\n\n## Notes\n\n- Keys are URL paths: `/robots.txt` for `public/robots.txt`.\n- In version 1, `public/manifest.json` is an ordinary file.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains. `content_type` is not compared with the extension.\n- `renox-artifact seal` writes the index.",
  },
  {
    rule: "V13",
    title: "Route table",
    summary:
      "The route table fits `route-table.schema.json`. A host name has at most one `active` entry, none while it is `suspended`, and one entry for each deployment.",
    text: "The route table fits `route-table.schema.json`. A host name has at most one `active` entry, none while it is `suspended`, and one entry for each deployment.\n\n## Why\n\nThe gateway sends each request to one deployment. It refuses a faulty table whole and keeps the previous one.\n\n## Faults\n\n- `two-active-entries`: a host name has a second active entry.\n- `suspended-and-active`: a host name has both.\n- `duplicate-host-entry`: a host name lists one deployment twice.\n- `display-name-not-allowed`: `display_name` on an entry that is not suspended.\n\n## Notes\n\n- The table is no part of an artifact; check it as a document of its own.\n- Host names are lower-case ASCII, with no port or trailing dot.\n- Any number of `draining` or `suspended` entries may share a host name.\n- Faults of its JSON or shape are reported here, with the ids that V3 explains. It may have 512 MiB and 24,000,000 values and keys.",
  },
  {
    rule: "V14",
    title: "Templates",
    summary:
      "`templates/` holds exactly the file `<id>.jinja` for each key of `manifest.templates`, in UTF-8, and each template's `kind` fits its id.",
    text: "`templates/` holds exactly the file `<id>.jinja` for each key of `manifest.templates`, in UTF-8, and each template's `kind` fits its id.\n\n## Why\n\nThe cell renders by id and never scans the folder. The id decides the kind:\n\n- `layout`: under `pages/_layouts/`.\n- `partial`: under `partials/`.\n- `error`: `pages/_error`.\n- `not_found`: `pages/_404`.\n- `page`: any other id under `pages/` whose last segment does not start with `_`.\n\n## Faults\n\n- `template-file-missing`: a listed template has no file.\n- `template-not-listed`: a file belongs to no listed template.\n- `template-kind`: the kind does not fit the id, or no kind does.\n- `not-utf8`: the file is in another encoding.\n\n## Notes\n\n- A module's ids are read without their `modules/<name>/` prefix.\n- The templates' own syntax is not checked.",
  },
  {
    rule: "V15",
    title: "Pages",
    summary:
      "A page route has a template alone, a module with `load` alone, or both. Each template of kind `page` serves exactly one route. Action names and fragment targets are unique within a page.",
    text: 'A page route has a template alone, a module with `load` alone, or both. Each template of kind `page` serves exactly one route. Action names and fragment targets are unique within a page.\n\n## Why\n\nA page must have something that answers `GET`, and an `HX-Target` must pick one fragment.\n\n## Faults\n\n- `page-combination`: neither module nor template, `load` or `actions` without a module, or a module with neither `load` nor a template.\n- `unknown-template`: the id is not a key of `manifest.templates`.\n- `template-not-page`: the template is of another kind.\n- `template-shared`: two routes use one template.\n- `unused-page-template`: no route uses the template.\n- `duplicate-item`: an action is listed twice.\n- `duplicate-target`: two fragments have one target. Any number may have `null`.\n\n## Example\n\nRefused:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out" }\n```\n\nCorrected:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out", "load": true }\n```',
  },
  {
    rule: "V16",
    title: "Security settings",
    summary:
      "Unsafe CSP sources need an opt-in, CORS credentials need origins, and each rate limit names a route, once.",
    text: "Unsafe CSP sources need an opt-in, CORS credentials need origins, and each rate limit names a route, once.\n\n## Why\n\nEach of these mistakes either weakens a protection or leaves one that never applies.\n\n## Faults\n\n- `unsafe-csp-source`: `'unsafe-inline'` or `'unsafe-eval'` without `allow_unsafe`, or outside `script_src` and `style_src`.\n- `credentials-without-origins`: `cors.credentials` is true, but no origin is listed.\n- `ratelimit-without-route`: no route answers the method and path.\n- `duplicate-ratelimit`: two buckets share a method, path and key.\n- `unsafe-referrer-policy` (warning): `unsafe-url` sends whole URLs to every site.\n\n## Notes\n\n- A bucket's path is a route's pattern as written, with the same parameter names.\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. A function route answers its own method only.",
  },
  {
    rule: "V17",
    title: "Module entries",
    summary:
      "Modules have unique, valid names and come after their dependencies. A module's tables are `<name>__*` and its secrets start with `<NAME>_`. Each entry equals its entry in `renox.lock`.",
    text: "Modules have unique, valid names and come after their dependencies. A module's tables are `<name>__*` and its secrets start with `<NAME>_`. Each entry equals its entry in `renox.lock`.\n\n## Why\n\nThe list is the order of the migrations, and the prefixes keep one module out of another's data.\n\n## Faults\n\n- `bad-module-name`: malformed, with `__` or a final `_`, or one of `app`, `renox` and `authz`.\n- `duplicate-module`: a name is listed twice.\n- `dependency-order`: a module depends on itself or on a later one.\n- `unknown-dependency`: a dependency is not listed.\n- `module-tables`, `module-secret`: outside the module's prefix.\n- `lock-unreadable`: the lock is not TOML of the lock's shape.\n- `lock-mismatch`: the modules, their order or a field differ from the lock.\n- `module-tree-hash`: the module's source tree has another hash.\n- `unused-module-tree` (warning): a tree was given for no listed module.\n\n## Notes\n\n- The lock and the trees are checked when they are given, and listed as skipped otherwise.\n- Lists are compared as sets. The lock's `approved.app_access` and `app_tables` are left out of the match, and `module.sig` out of a tree's hash.\n- From contract 1.6, the module name `mcp` is a warning, and a lock may have `approved.csp`, which is left out of the match.",
  },
  {
    rule: "V18",
    title: "Module ownership",
    summary:
      "Every id, slot filler and policy under a module's name belongs to a listed module. A module's code is under `code/modules/<name>/`, and the app's never is.",
    text: "Every id, slot filler and policy under a module's name belongs to a listed module. A module's code is under `code/modules/<name>/`, and the app's never is.\n\n## Why\n\nThe runtime gives code the permissions of its owner, which it tells from these names.\n\n## Faults\n\n- `unlisted-module`: the module is not in `manifest.modules`. It is reported once, however many places name it.\n- `code-outside-owner`: an entry's path is outside its owner's folder.\n- `services-entry-missing`: the module exports services, but `code.entry` has no `modules/<name>/services`.\n- `filler-template`: a filler's template is not a listed partial of its own module.\n\n## Notes\n\n- The app's ids have no prefix, so `modules/app/` is refused.\n- `policies/app/` and `policies/schema.cedarschema` are the app's. The names of policy files are V24's.\n- From contract 1.8, a filler may have the module `app`. Its template is then a partial outside `modules/`.",
  },
  {
    rule: "V19",
    title: "Module migrations",
    summary:
      "A module with `permissions.tables` has migrations under `migrations/<name>/`. Every folder there but `app` belongs to such a module.",
    text: "A module with `permissions.tables` has migrations under `migrations/<name>/`. Every folder there but `app` belongs to such a module.\n\n## Why\n\nA module's tables come from its own migrations, and SQL must not run under the name of a module that the tenant has not given tables.\n\n## Faults\n\n- `module-migrations-missing`: the module has tables, but no migration.\n- `stray-migrations`: the folder belongs to no listed module, or to one without tables.\n\n## Notes\n\n- The rule holds when no module is listed too: the app's own migrations go under `migrations/app/`.\n- File names, numbering and checksums are V11's.",
  },
  {
    rule: "V20",
    title: "Overrides",
    summary:
      "`overrides.json` lists exactly the files under `overrides/`. Each is `<module>/pages/….html` or `<module>/partials/….html` of a listed module, and names the template that it replaces.",
    text: "`overrides.json` lists exactly the files under `overrides/`. Each is `<module>/pages/….html` or `<module>/partials/….html` of a listed module, and names the template that it replaces.\n\n## Why\n\nA tenant may change how a module looks, never what it does. The original's hash shows when an upgrade changes what was overridden.\n\n## Faults\n\n- `override-not-template`: any other file, such as code.\n- `index-missing`: there are overrides, but no `overrides.json`.\n- `file-not-indexed`, `indexed-file-missing`: the index and the folder differ.\n- `override-of-unlisted-module`: the module is not listed.\n- `override-template`: `template` is not `modules/<module>/<path without .html>`, or that is not in `manifest.templates`.\n- `override-original`: the module's tree lacks the original, or it has another hash than `original_sha256`.\n\n## Notes\n\n- Originals are compared when the module's tree is given, and listed as skipped otherwise.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains.",
  },
  {
    rule: "V21",
    title: "Mounts and reserved paths",
    summary:
      "A module's routes are at or under its `mount`. Routes of different owners do not conflict, and none takes a path that the platform reserves.",
    text: "A module's routes are at or under its `mount`. Routes of different owners do not conflict, and none takes a path that the platform reserves.\n\n## Why\n\nThe app and its modules share one matcher, and the cell serves the MCP endpoint on every app.\n\n## Faults\n\n- `route-outside-mount`: the path is not the mount or under it.\n- `route-conflict`: routes of two owners answer one method with the same shape, as in V8.\n- `reserved-path`: `/mcp`, or a path under `/.well-known/oauth-protected-resource/`.\n\n## Notes\n\n- A module's paths are written with the mount in front: `/auth/login`, not `/login`.\n- A mount matches whole segments: `/authors` is not under `/auth`. The mount `/` takes any path.\n- A route's owner comes from its `module`, or from its `template` if it has no module.\n- `/mcp/docs` is free.",
  },
  {
    rule: "V22",
    title: "Approved permissions",
    summary:
      "A module's `permissions` are within its `approved`. It fills only the slots in `permissions.slots`, and its `permissions.roles` are exactly the keys of its `authz.default_roles`.",
    text: "A module's `permissions` are within its `approved`. It fills only the slots in `permissions.slots`, and its `permissions.roles` are exactly the keys of its `authz.default_roles`.\n\n## Why\n\nThe runtime enforces `permissions`, and the tenant agreed only to `approved`.\n\n## Faults\n\n- `permission-not-approved`: tables, a host, secret, slot, hook or role that was not approved.\n- `slot-not-permitted`: a filler is in a slot that its module did not ask for.\n- `roles-differ`: a role is in only one of `permissions.roles` and `authz.default_roles`.\n\n## Notes\n\n- More may be approved than is asked for.\n- Entries are compared as written: approving `*.example.com` does not approve `api.example.com`.\n- From contract 1.6, a module that ships roles and has no `permissions.roles` key at all gets `roles-differ` as a warning, since the platform's builder leaves that key out.",
  },
  {
    rule: "V23",
    title: "Entries and exports",
    summary:
      "`entries` has the keys of `code.entry`, records every handler that a route or service needs, and equals the static exports of the code.",
    text: "`entries` has the keys of `code.entry`, records every handler that a route or service needs, and equals the static exports of the code.\n\n## Why\n\nA lazy module is evaluated at its first request, too late to find that its handler is missing.\n\n## Faults\n\n- `needs-version-1`: `entries` in version 0.\n- `entries-keys`: a key is in only one of `entries` and `code.entry`.\n- `handler-not-recorded`: a method, `load`, `actions`, `ws`, `sse`, a tool's `default`, a job's `run` or `schedule`, `guard` or a service is not recorded.\n- `lazy-broker-entry`: before contract 1.9, a `services` or `hooks` entry is not eager.\n- `hook-lists-missing`: from 1.9, a lazy hooks entry lacks its `hooks` or its `on` list.\n- `hook-list-misplaced`: either list is on an entry that is no hooks entry, even if it is empty.\n- `hook-not-approved`: a module's `hooks` list has one that is not in its `approved.hooks`.\n- `exports-differ`: the code exports other names than are recorded.\n- `module-syntax`: unbalanced brackets, an unterminated literal, a malformed export, or nesting past 4,096.\n- `module-not-utf8`, `module-missing`: a module is in another encoding, or cannot be read.\n- `export-star-unresolved`: the target of an `export *` is not in the artifact.\n- `exports-too-costly`: listing the exports passes a counted limit.\n- `handler-not-exported` (warning): without `entries`, the code lacks a handler.\n\n## Notes\n\n- Only the deep checks read code, from a folder or an eszip alike. Full syntax checking is the runtime's.\n- `export *` is followed within the artifact, without `default`. The order of `exports` is free.\n- Without `entries`, every fault of the code is a warning.",
  },
  {
    rule: "V24",
    title: "Policies",
    summary:
      "Policy files are `policies/app/<name>.cedar`, `policies/<module>/<name>.cedar` or `policies/schema.cedarschema`, non-empty and in UTF-8. Cedar validates them, in strict mode, against the schema merged from every `authz` block and the app's own.",
    text: "Policy files are `policies/app/<name>.cedar`, `policies/<module>/<name>.cedar` or `policies/schema.cedarschema`, non-empty and in UTF-8. Cedar validates them, in strict mode, against the schema merged from every `authz` block and the app's own.\n\n## Why\n\nA policy that fails at run time is passed over, and a `forbid` that is passed over allows.\n\n## Faults\n\n- `policy-file-name`, `policy-file-empty`, `not-utf8`: the file's place or contents.\n- `duplicate-action`: two owners declare one action.\n- `schema-syntax`, `schema-duplicate`, `schema-invalid`: the schema does not parse, redeclares a name or does not merge.\n- `policy-syntax`, `policy-invalid`: a policy does not parse or validate.\n- `policy-template`, `policy-duplicate-id`: a `?principal` or `?resource` slot; one `@id` twice.\n- `policy-limit`, `schema-limit`: past a counted limit, which the reason quotes.\n- `policies-unchecked`: Cedar gave no verdict.\n- `policy-warning`, `schema-warning` (warning): Cedar's own warnings.\n- `policy-unknown-column` (warning): an error that depends on a column of unknown type.\n- `policy-file-blank` (warning): only white space.\n- `user-attribute`: from contract 1.12, `user_attrs` names an attribute of the platform, or is on a module. An empty list there is a warning.\n\n## Notes\n\n- A principal may be anonymous and a resource `Renox::Global`. Write `principal is Renox::User` or `resource is App::Order` before you read an attribute.\n- An attribute is a `Bool` if its column's type contains `BOOL`, a `Long` if `INT`, else a `String`.\n- The app's schema may replace the app's own entity types. It may declare actions, which guards and tools cannot name.\n- Cedar refuses a byte-order mark, so it is a syntax fault here, unlike in JSON.\n- Only the deep checks run Cedar. `renox-artifact cedar-schema` prints the merged schema.\n- If Cedar's are the only violations, the code is `RENOX_POLICY_INVALID`.\n- From contract 1.12, `Renox::User` has the Bool `has_password`, and one for each of the app's `user_attrs`.",
  },
  {
    rule: "V25",
    title: "Actions, guards and tools",
    summary:
      "Every action that a guard, tool, role or `sensitive` list names is declared. A guard's resource has a declared type and a real parameter. Tool names are unique, and `authz` names only its owner's tables.",
    text: "Every action that a guard, tool, role or `sensitive` list names is declared. A guard's resource has a declared type and a real parameter. Tool names are unique, and `authz` names only its owner's tables.\n\n## Why\n\nA guard on an action that nobody declares refuses every request. A schema keyword that the cell does not know would check nothing.\n\n## Faults\n\n- `unknown-action`: in no `authz.actions`, and not `realtime.subscribe`.\n- `sensitive-not-own`: a sensitive action belongs to another owner.\n- `unknown-entity-type`: not in the `authz.entities` of the route's owner.\n- `unknown-guard-parameter`: `:name` is no parameter of the route.\n- `table-of-other-owner`: an `ownership` or entity table is outside the owner's prefix.\n- `duplicate-tool`: two tools have one name.\n- `unsupported-keyword`: a tool's `input` uses a keyword outside the platform's subset, such as `multipleOf` or `nullable`.\n- `bad-tool-input`: something other than a schema stands where one belongs.\n- `bad-deny-redirect`: from contract 1.13, `deny_redirect` is on a route that is no page, or is that page's own path. Longer loops are not looked for.\n\n## Notes\n\n- The app's guards may name a module's entity as `<module>:<Type>`. A module's guards name only its own.\n- An action declared only in `policies/schema.cedarschema` does not count.",
  },
  {
    rule: "V26",
    title: "Feeds and owned tables",
    summary:
      "Each change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.",
    text: "Each change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.\n\n## Why\n\nA feed on a table or column that does not exist never publishes.\n\n## Faults\n\n- `table-of-other-owner`: a feed's table is outside the owner's prefix.\n- `bad-topic`: not segments of letters, digits, `_ . -` and placeholders, joined by `:`.\n- `table-missing`: no migration creates the table. A warning if only an entity names it.\n- `column-missing`: a placeholder names no column. A warning at the `load` stage, and for the columns of `ownership` and `entities`.\n- `table-dropped` (warning): the table is created, but gone at the end.\n- `sql-not-read`, `not-utf8` (warning): a statement or file could not be read.\n\n## Notes\n\n- Migrations are read in order as SQLite would: any quoting, `main.`, renames, added and dropped columns. Comments and strings create nothing.\n- What unreadable SQL or `AS SELECT` leaves unknown is listed as skipped, not refused.",
  },
  {
    rule: "V27",
    title: "Schedules",
    summary:
      "A job's `schedule` is a five-field cron expression of numbers, its `tz` is an IANA zone, and its name is unique for its owner.",
    text: "A job's `schedule` is a five-field cron expression of numbers, its `tz` is an IANA zone, and its name is unique for its owner.\n\n## Why\n\nThe scheduler reads jobs at load. The fields are minute 0-59, hour 0-23, day of month 1-31, month 1-12 and day of week 0-7, each a list of `*`, numbers and ranges, with optional steps.\n\n## Faults\n\n- `bad-schedule`: another shape, a value out of range, a zero step, a reversed range or an empty item.\n- `unknown-zone`: `tz` is not a zone, as in V4. This is checked at `load` too.\n- `duplicate-job`: the owner has two jobs of this name.\n- `open-ended-step` (warning): schedulers disagree on `5/15`; write `5-59/15`.\n- `schedule-never-fires` (warning): no such date exists, as with 31 February.\n\n## Example\n\nRefused:\n\n```text\n0 8 * * MON-FRI\n```\n\nCorrected, where Sunday is 0 or 7:\n\n```text\n0 8 * * 1-5\n```",
  },
  {
    rule: "V28",
    title: "Webhooks",
    summary:
      "A webhook route has its module under `functions/webhooks/`, a static path of its own and the export `POST`. No function route has its module there.",
    text: "A webhook route has its module under `functions/webhooks/`, a static path of its own and the export `POST`. No function route has its module there.\n\n## Why\n\nWebhooks are exempt from the CSRF check and have no guard, so it must be plain which routes they are.\n\n## Faults\n\n- `wrong-module-folder`: the module is not under its owner's `functions/webhooks/`.\n- `function-in-webhooks`: a function route's module is.\n- `webhook-path-not-static`: the path has a parameter or a catch-all.\n- `duplicate-webhook`: two webhooks have one path.\n- `unknown-value`: `export` is not `POST`.\n- `handler-not-recorded`: `entries` does not record `POST` for the module.\n\n## Notes\n\n- A webhook answers `POST` only, so a `GET` route may share its path. Another `POST` route there is V8 or V21.\n- The provider's secret is not checked.",
  },
  {
    rule: "V29",
    title: "Storage, AI and the SBOM",
    summary:
      "Allowed types are plain MIME types, and image widths ascend from 16 to 4096. Direct AI mode has a provider's key and host. `sbom.cdx.json`, if there is one, is CycloneDX 1.5.",
    text: "Allowed types are plain MIME types, and image widths ascend from 16 to 4096. Direct AI mode has a provider's key and host. `sbom.cdx.json`, if there is one, is CycloneDX 1.5.\n\n## Why\n\nEach of these would otherwise fail only when the app stores a file or calls a model.\n\n## Faults\n\n- `bad-mime-type`: not `type/subtype` in lower case, without parameters.\n- `widths-not-ascending`: a width follows a larger one.\n- `ai-key-missing`: direct mode without a secret named `AI_<PROVIDER>_KEY`.\n- `ai-host-missing`: no declared provider's host is allowed over https. A warning where only the key implies direct mode.\n- `ai-provider-unknown` (warning): the provider's host is not known, so any non-empty allowlist passes.\n\n## Notes\n\n- The known hosts are `api.anthropic.com` for `ANTHROPIC` and `api.openai.com` for `OPENAI`. Wildcards count.\n- Other faults of the widths, and those of the SBOM, have the ids that V3 explains.\n- Of the SBOM, only `bomFormat` and `specVersion` are checked.",
  },
  {
    rule: "V30",
    title: "No code",
    summary:
      "From contract 1.6, `code.entry` may be empty. Every route is then a page without `module`, a true `load` or `actions`; `entries` is absent or empty; and `code/` has no file.",
    text: 'From contract 1.6, `code.entry` may be empty. Every route is then a page without `module`, a true `load` or `actions`; `entries` is absent or empty; and `code/` has no file.\n\n## Why\n\nThe worker starts no isolate for such an app, so nothing could run.\n\n## Faults\n\n- `route-needs-code`: a route has a module, a loader or actions.\n- `entries-without-code`: `entries` records something.\n- `code-without-entries`: there is a file under `code/`. A translation catalog counts too.\n\n## Example\n\nRefused, with `"entry": {}`:\n\n```json\n{ "kind": "page", "path": "/", "template": "pages/index", "load": true }\n```\n\nCorrected:\n\n```json\n{ "kind": "page", "path": "/", "template": "pages/index" }\n```\n\n## Notes\n\n- `code` and at least one route are still required. `code.format` may be either.',
  },
  {
    rule: "V31",
    title: "App events",
    summary:
      "From contract 1.8, the app may declare `events`. Each `payload` is a JSON Schema that uses only the keywords allowed in a tool's input (V25).",
    text: 'From contract 1.8, the app may declare `events`. Each `payload` is a JSON Schema that uses only the keywords allowed in a tool\'s input (V25).\n\n## Why\n\nThe worker checks each payload that the app emits, and would pass over a keyword that it does not know.\n\n## Faults\n\n- `unsupported-keyword`: a keyword that the worker does not enforce.\n- `bad-payload`: a schema, or a list or map of schemas, of another type.\n\n## Example\n\nRefused:\n\n```json\n{ "app.order_paid": { "payload": { "type": "integer", "multipleOf": 5 } } }\n```\n\nCorrected:\n\n```json\n{ "app.order_paid": { "payload": { "type": "integer", "minimum": 0 } } }\n```\n\n## Notes\n\n- There are at most 64 events, each named `app.<name>`. The schema says so, which makes those faults V3.',
  },
  {
    rule: "T1",
    title: "Tarball format",
    summary: "A tarball is a whole ustar, pax or GNU archive, plain or gzipped, of files and folders only.",
    text: "A tarball is a whole ustar, pax or GNU archive, plain or gzipped, of files and folders only.\n\n## Why\n\nLinks and devices reach outside the tree, and a header on which readers disagree would give two trees one hash.\n\n## Faults\n\n- `not-a-tarball`: something else, such as a zip archive.\n- `tar-entry-type`: a link, device, pipe, sparse file or unknown type.\n- `tar-checksum`: a header's checksum is wrong.\n- `tar-header`: a malformed or ambiguous header, or a folder with a size.\n- `tar-header-too-large`: a pax header or long name is over 64 KiB.\n- `tar-truncated`: the stream is cut short.\n- `gzip-damaged`: it does not inflate, or fails its checksum.\n- `gzip-trailing-data`: bytes other than zeros follow the last member.\n- `gzip-too-many-members`: more than 65,536 members.\n- `gzip-failed`: compression failed while a tarball was being written.\n\n## Notes\n\n- gzip is told by its magic, and every member is read.\n- A global pax header, as `git archive` writes, is passed over unless it sets `path` or `size`.\n- A sole top-level folder that holds `manifest.json` is unwrapped, and its name counts for V2.\n- Reading stops at the first violation of T1 to T8.",
  },
  {
    rule: "T2",
    title: "Tarball size",
    summary: "The files of a tarball total at most 100 MiB, and an upload is at most 100 MiB as sent.",
    text: "The files of a tarball total at most 100 MiB, and an upload is at most 100 MiB as sent.\n\n## Why\n\nThe control plane must bound what it receives and unpacks before it knows anything else about it.\n\n## Faults\n\n- `tar-too-large`: the files have more than 104,857,600 bytes.\n- `tar-stream-too-large`: the inflated stream, with its headers and padding, is over 128 MiB.\n- `body-too-large`: the tarball is over 100 MiB as sent at the `upload` stage, or 128 MiB at another. The code is `RENOX_BODY_TOO_LARGE`.\n- `upload-too-large` (warning): the tarball was read, but is too large to upload as it is.\n\n## Notes\n\n- Headers add to a plain tarball, so an artifact near the limit may fit only with gzip.",
  },
  {
    rule: "T3",
    title: "Tarball entries",
    summary: "A tarball has at most 10,000 entries, folders included.",
    text: "A tarball has at most 10,000 entries, folders included.\n\n## Why\n\nEach entry costs work, however small it is. The limit is tighter than V5's, which counts files alone.\n\n## Faults\n\n- `tar-too-many-entries`: the tarball has more.\n- `too-many-entries` (warning): a folder or file map would have more once `tar` adds an entry for each folder. A violation in `preflight`.\n\n## Notes\n\n- Pax headers, long names, the `./` entry and the entry of an unwrapped top-level folder are not counted.\n- `renox-artifact pack` writes no entries for folders, so any artifact within V5 fits.",
  },
  {
    rule: "T4",
    title: "Tarball names",
    summary: "Every name in a tarball is UTF-8 and follows the path rules of V1.",
    text: "Every name in a tarball is UTF-8 and follows the path rules of V1.\n\n## Why\n\nA name such as `../x` would be unpacked outside the artifact's folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no name, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n\n## Notes\n\n- One leading `./` and a folder's trailing `/` are dropped first, so `tar -C <folder> .` is fine.\n- A long name may come as a ustar prefix, a GNU long name or a pax `path`.\n- An unwrapped top-level folder does not count towards the length or the depth.",
  },
  {
    rule: "T5",
    title: "File size in a tarball",
    summary: "No file in a tarball is larger than 20 MiB.",
    text: "No file in a tarball is larger than 20 MiB.\n\n## Why\n\nIt bounds what one entry of an upload can cost. V5 alone would allow one file of 100 MiB.\n\n## Faults\n\n- `tar-file-too-large`: the file has more than 20,971,520 bytes.\n- `file-too-large` (warning): a folder or file map has such a file, so its upload would be refused. A violation in `preflight`.\n\n## Notes\n\n- The size is taken from the header, before any of the file is read.\n- H1 has a lower limit, 5 MiB, for files under `public/`. Keep large media in storage.",
  },
  {
    rule: "T6",
    title: "Compression ratio",
    summary: "From its first MiB of output on, a gzipped tarball inflates to at most 50 times the bytes read so far.",
    text: "From its first MiB of output on, a gzipped tarball inflates to at most 50 times the bytes read so far.\n\n## Why\n\nA few kilobytes of gzip can inflate to gigabytes. The ratio stops such a stream early.\n\n## Faults\n\n- `gzip-ratio`: the stream is denser than 50 to 1.\n\n## Notes\n\n- The ratio is tested every 64 KiB of output, so the size of the chunks in which a tarball arrives never changes the verdict.\n- An honest artifact with very repetitive files can meet this rule. Send it without gzip, or make it with `renox-artifact pack`, which stays within the ratio.",
  },
  {
    rule: "T7",
    title: "Repeated tarball paths",
    summary: "A tarball holds each path once, and no path is both a file and a folder.",
    text: "A tarball holds each path once, and no path is both a file and a folder.\n\n## Why\n\nWith a repeated path, one reader checks the first copy and another unpacks the last.\n\n## Faults\n\n- `tar-duplicate-path`: a file or a folder has two entries.\n- `tar-file-and-folder`: a file's path is also a folder, whichever comes first.\n\n## Notes\n\n- Repeats come from appending to a tarball, or from naming both a folder and a file in it when you run `tar`.\n- Paths that differ only in letter case are V1's.",
  },
  {
    rule: "T8",
    title: "Upload time",
    summary: "An upload is received and read within 30 seconds.",
    text: "An upload is received and read within 30 seconds.\n\n## Why\n\nA sender that trickles its bytes would hold a connection and its memory for as long as it liked.\n\n## Faults\n\n- `tar-timeout`: the time ran out before the tarball ended.\n\n## Notes\n\n- The limit is on at the `upload` stage. Elsewhere there is none unless you set one, with `timeoutMs` in JavaScript or `Options::timeout` in Rust.\n- In Rust the time is tested between reads, so give a socket its own timeout too.",
  },
  {
    rule: "H1",
    title: "Upload hygiene",
    summary:
      "The control plane refuses an upload with files that are rarely meant to be shipped. `check` warns of each, and `preflight` reports it as a violation.",
    text: "The control plane refuses an upload with files that are rarely meant to be shipped. `check` warns of each, and `preflight` reports it as a violation.\n\n## Why\n\nSuch files often hold secrets or personal data, and anything under `public/` is served to everyone.\n\n## Faults\n\n- `env-file` (warning): `.env`, or a name that starts with `.env.`.\n- `key-file` (warning): `id_rsa`, `id_dsa`, `id_ecdsa` or `id_ed25519`, with `.pub` too, or `.pem`, `.key`, `.p12`, `.pfx`, `.jks` or `.keystore`.\n- `database-file` (warning): `.sqlite`, `.sqlite3` or `.db`, with their journals.\n- `log-file` (warning): `.log`.\n- `node-modules` (warning): anything under `node_modules`.\n- `dot-file` (warning): any other name that starts with a dot, but for the folder `public/.well-known/`.\n- `large-public-file` (warning): a file under `public/` over 5 MiB.\n\n## Notes\n\n- The first four hold in any letter case. There is no waiver.\n- H2, the control plane's scan of text files for secrets, is run by `preflight` alone.",
  },
  {
    rule: "H2",
    title: "Secrets",
    summary:
      "No text file that the control plane scans holds a secret. It scans `public/`, `migrations/` and `templates/` for files that end in `.js`, `.jsx`, `.ts` or `.tsx` (after a `c` or an `m` too), `.json`, `.htm`, `.html`, `.css`, `.svg`, `.xml`, `.txt`, `.md`, `.sql`, `.yml`, `.yaml`, `.toml`, `.ini`, `.cfg`, `.conf`, `.env`, `.csv`, `.map` or `.webmanifest`, and refuses the upload for each one that it finds.",
    text: "No text file that the control plane scans holds a secret. It scans `public/`, `migrations/` and `templates/` for files that end in `.js`, `.jsx`, `.ts` or `.tsx` (after a `c` or an `m` too), `.json`, `.htm`, `.html`, `.css`, `.svg`, `.xml`, `.txt`, `.md`, `.sql`, `.yml`, `.yaml`, `.toml`, `.ini`, `.cfg`, `.conf`, `.env`, `.csv`, `.map` or `.webmanifest`, and refuses the upload for each one that it finds.\n\n## Why\n\nEveryone can read `public/`, and every past deployment is kept. Revoke a key that got this far, and read its successor from the secrets API.\n\n## Faults\n\nIn code, in `.jinja` templates and in the manifest, which the control plane does not scan, the first eight are warnings.\n\n- `private-key`: the first line of a PEM private key. The warning needs the key to follow.\n- `aws-access-key`: `AKIA` or `ASIA` and 16 capitals or digits.\n- `github-token`: `ghp_`, `gho_`, `ghu_`, `ghs_`, `ghr_` or `github_pat_` and the token.\n- `stripe-live-key`: `sk_live_` or `rk_live_` and the key.\n- `slack-token`: `xoxb-` or one of its kin, and the token.\n- `slack-webhook`: the whole URL of a Slack webhook.\n- `google-api-key`: `AIza` and 35 characters.\n- `jwt-alg-none`: a JSON Web Token whose `alg` is `none`.\n- `secret-assignment`: a string of 16 to 256 characters that looks random, assigned to a name with a word such as `secret`, `token`, `key` or `password` and none such as `public`, `id` or `url`. Hex digits, UUIDs, URLs and paths do not count, nor does a line that has a finding already.\n- `public-source-map` (warning): a source map under `public/`.\n- `not-checked` (warning): the engine stopped during the scan.\n\n## Notes\n\n- To vouch for a line, put `renox-allow-secret: <reason>` on it, or at the start of a comment on the line above. The reason is required. `allow` does not apply to this rule.\n- Not scanned: a file that H1 refuses, a file with a NUL byte (so one saved as UTF-16), `public/manifest.json` and `migrations/checksums.json`.\n- A preflight report shows only the start that all keys of a kind share. The rest is masked wherever it would appear, in other findings and in `manifest` too.",
  },
  {
    rule: "P1",
    title: "",
    summary: "",
    text: "",
  },
  {
    rule: "P2",
    title: "",
    summary: "",
    text: "",
  },
  {
    rule: "P3",
    title: "",
    summary: "",
    text: "",
  },
  {
    rule: "P4",
    title: "",
    summary: "",
    text: "",
  },
  {
    rule: "P5",
    title: "",
    summary: "",
    text: "",
  },
];
