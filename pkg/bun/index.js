import {
  diff
} from "./shared-QEKTIDH5.js";
import {
  Artifact,
  CONTRACT_OPTIONS,
  EngineError,
  Folder,
  OPTIONS,
  Pace,
  READ_OPTIONS,
  RejectedError,
  TARBALL_FORMS,
  aBoolean,
  aString,
  aTier,
  aWholeNumber,
  admit,
  call,
  callAsync,
  callJson,
  check,
  checkOptions,
  copySteps,
  fromFiles,
  isRecord,
  isTarball,
  load,
  misuse,
  oneOf,
  open,
  orNull,
  read,
  readShallow,
  resident,
  setSource,
  toBytes,
  toJsonBytes,
  toReport,
  toRequest,
  unwrap,
  validate,
  validateDocument,
  validateSource,
  validateSync
} from "./shared-QY7YQEZI.js";

// js/generated/rules.ts
var RULES = [
  {
    rule: "V1",
    title: "Paths and the top level",
    summary: "An artifact holds only regular files, under portable paths, and only the known entries at its top level. The path rules also apply to the values of `code.entry`.",
    text: "An artifact holds only regular files, under portable paths, and only the known entries at its top level. The path rules also apply to the values of `code.entry`.\n\n## Why\n\nA tree must unpack to the same files on every system, and never outside its folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no path, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n- `path-case-collision`: two paths are equal after case folding.\n- `file-and-folder`: one name is both.\n- `symbolic-link`, `special-file`: a link, FIFO, socket or device.\n- `hard-link`: the file has a hard link outside the tree.\n- `unexpected-top-level`: an entry that the contract does not name.\n- `needs-version-1`: `templates/`, `public.json`, `policies/` or `sbom.cdx.json` in version 0.\n- `overrides-without-modules`: overrides, but no module is listed.\n- `tar-beside-wrapper`: a file such as `.DS_Store` lies beside the tarball's one folder.\n- `apple-double`: the `._` files that macOS adds, when there are several. It stands for all that other rules would say of them.\n\n## Notes\n\n- Folding is full Unicode case folding of whole paths: `\xDF` and `ss` collide, `\u0131` and `i` do not.\n- No name is normalised or dropped, since that would change the hash. Links are never followed.\n- Bun and pnpm install by hard link. Copy such a folder before you check it."
  },
  {
    rule: "V2",
    title: "Content hash",
    summary: "The artifact's content hash equals the expected hash, and the name of its folder if that is 64 hex digits.",
    text: "The artifact's content hash equals the expected hash, and the name of its folder if that is 64 hex digits.\n\n## Why\n\nA deployment is stored, routed and cached by its hash, so a file that changed after the build must not run under it.\n\n## Faults\n\n- `hash-mismatch`: the files give another hash.\n\n## Example\n\nThe hash is the SHA-256 of one `sha256sum` line a file, in the byte order of the paths:\n\n```sh\nfind . -type f -printf '%P\\n' | LC_ALL=C sort |\n  while IFS= read -r p; do sha256sum \"$p\"; done | sha256sum\n```\n\n## Notes\n\n- The `upload` and `load` stages require an expected hash. At `check`, with no hash to compare, the rule is listed as skipped.\n- A folder with no `manifest.json` and one subfolder named by a hash stands for that subfolder.\n- Modes, owners, times and empty folders are not hashed."
  },
  {
    rule: "V3",
    title: "Manifest",
    summary: "`manifest.json` is there, is JSON, fits `manifest.schema.json` and has a known `artifact.version`. A schema fault that another rule names is reported under that rule.",
    text: "`manifest.json` is there, is JSON, fits `manifest.schema.json` and has a known `artifact.version`. A schema fault that another rule names is reported under that rule.\n\n## Why\n\nThe worker reads the manifest as it stands, and never guesses.\n\n## Faults\n\n- `manifest-missing`: there is none at the root.\n- `unknown-version`: the version is not 0 or 1.\n- `needs-version-1`: a field or route kind of version 1, `guard` included, in version 0.\n- `fragments-not-allowed`: `fragments` on a template that is not a page.\n- `unknown-zone`: at the `load` stage, `app.timezone` is not shaped like a zone.\n- `wrong-app`: `app.name` is not the app that the caller named.\n\nThese come from reading any document, and appear under other rules too:\n\n- `not-utf8`, `json-syntax`: not UTF-8, or not JSON.\n- `json-too-deep`: nested more than 128 deep.\n- `json-too-large`: over 32 MiB or 4,000,000 values and keys.\n- `duplicate-key`, `missing-key`, `unknown-key`: a key is given twice, left out or not known.\n- `wrong-type`, `unknown-value`, `out-of-range`: a value of another type, or not among those allowed.\n- `bad-format`: a string of another form or length.\n- `too-few`, `too-many`, `duplicate-item`: a list is empty, too long or has a repeat.\n- `unreadable`: the reader could not supply a file's bytes.\n- `more-findings`: stands for a rule's findings past the first 100.\n\n## Notes\n\n- A byte-order mark is ignored. `1.0` and `4e1` are integers. Lengths count code points.\n- A string `$comment` is allowed at the top level of each document.\n- A CSP source holds no `;` or `,`.\n- Without a readable manifest, the path rules, V2, V5 and V11 still run."
  },
  {
    rule: "V4",
    title: "Time zone",
    summary: "`app.timezone` is the name of an IANA time zone or link, in any letter case.",
    text: '`app.timezone` is the name of an IANA time zone or link, in any letter case.\n\n## Why\n\nThis is the tenant\'s local time. An offset or an abbreviation does not say when the clocks change.\n\n## Faults\n\n- `unknown-zone`: the name is not in the IANA database.\n\n## Example\n\nRefused:\n\n```json\n{ "name": "shop", "timezone": "+04:00" }\n```\n\nCorrected:\n\n```json\n{ "name": "shop", "timezone": "Asia/Dubai" }\n```\n\n## Notes\n\n- The names are embedded, so the verdict is the same on every host. `UTC`, `GMT`, `Japan` and `Asia/Calcutta` pass; `PST` does not.\n- The `load` stage leaves this rule out. There, only a value that is not shaped like a zone\'s name is refused, as V3.'
  },
  {
    rule: "V5",
    title: "Size",
    summary: "The files under `code/` total at most 20 MiB. The whole artifact has at most 100 MiB and 10,000 files.",
    text: "The files under `code/` total at most 20 MiB. The whole artifact has at most 100 MiB and 10,000 files.\n\n## Why\n\nThe code is loaded into an isolate at every cold start, and each worker keeps a copy of the artifact.\n\n## Faults\n\n- `code-too-large`: `code/` has more than 20,971,520 bytes.\n- `artifact-too-large`: the files have more than 104,857,600 bytes.\n- `too-many-files`: more than 10,000 files, or 320,000 folders.\n\n## Notes\n\n- A tree past the caps on the whole is refused before it is read, and every other rule is listed as skipped.\n- Code past its cap is not read for its exports (V23).\n- An upload has tighter limits: see T3, T5 and H1."
  },
  {
    rule: "V6",
    title: "Code layout",
    summary: "`code/` is laid out as `code.format` says, and holds the module of every `code.entry`. With `esm-dir` it has only `.js`, `.mjs` and `.json` files; with `eszip`, only `bundle.eszip`.",
    text: "`code/` is laid out as `code.format` says, and holds the module of every `code.entry`. With `esm-dir` it has only `.js`, `.mjs` and `.json` files; with `eszip`, only `bundle.eszip`.\n\n## Why\n\nThe runtime loads these modules and nothing else. A missing one would fail at the first request.\n\n## Faults\n\n- `code-missing`: there is nothing under `code/`.\n- `code-file-type`: a file that the format does not allow, such as a source map.\n- `entry-file-missing`: an entry's module is not in the folder or the bundle.\n- `wrong-code-format`: only `bundle.eszip` is there, but the format is `esm-dir`.\n- `bundle-missing`: the format is `eszip`, but there is no bundle.\n- `bundle-unreadable`: the bundle is not an eszip, is cut short or fails a checksum.\n\n## Notes\n\n- Entry paths are relative to `code/`. In a bundle, an entry is stored as `file:///<path>` or `<path>`.\n- eszip versions 2 to 2.3 are read. The bundle is opened only by the deep checks.\n- The `._` files that macOS adds are refused, whatever their extension."
  },
  {
    rule: "V7",
    title: "Route modules",
    summary: "Each route's `module` is a key of `code.entry`, in the folder of its kind, and each key is used by a route. A function route's `export` equals its `method`.",
    text: "Each route's `module` is a key of `code.entry`, in the folder of its kind, and each key is used by a route. A function route's `export` equals its `method`.\n\n## Why\n\nThe worker finds handlers by these ids alone. An entry without a route is code that is loaded and never called.\n\n## Faults\n\n- `unknown-route-module`: the id is not a key of `code.entry`.\n- `wrong-module-folder`: the id is not under `functions/` (function), `pages/` (page), `functions/ws/`, `functions/sse/`, `jobs/`, or for a tool `functions/tools/` in the app and `tools/` in a module.\n- `export-not-method`: `export` differs from `method`.\n- `unused-entry`: no route uses the key.\n\n## Notes\n\n- A module's ids start with `modules/<name>/`. Its `services` and `hooks` entries need no route.\n- A `pages/_error` entry is refused: an error page is a template alone.\n- Shared code needs no entry. The folder of a webhook is V28's.\n- From contract 1.8, the app may have the entry `hooks`, which needs no route either."
  },
  {
    rule: "V8",
    title: "Route conflicts",
    summary: "No two routes answer one method with patterns of the same shape. The shape ignores the names of parameters. Within a pattern, names are unique and a catch-all comes last.",
    text: "No two routes answer one method with patterns of the same shape. The shape ignores the names of parameters. Within a pattern, names are unique and a catch-all comes last.\n\n## Why\n\nEach request must have exactly one best route.\n\n## Faults\n\n- `route-conflict`: two routes answer the same method for the same URLs.\n- `duplicate-parameter`: one name is used twice in a pattern.\n- `catch-all-not-last`: segments follow a `*name`.\n- `unreachable-route` (warning): a `.` or `..` segment, which clients remove.\n\n## Example\n\nRefused:\n\n```text\nGET /books/:id\nGET /books/:slug\n```\n\nCorrected, since a static segment wins over a parameter:\n\n```text\nGET /books/:id\nGET /books/by-name/:slug\n```\n\n## Notes\n\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. `ws` and `sse` routes answer `GET`, webhooks `POST`.\n- A conflict between two owners is V21; one between two webhooks is V28."
  },
  {
    rule: "V9",
    title: "Keys and permissions",
    summary: "The manifest has no unknown key, at any level. Network entries follow the allowlist syntax, and no entry or secret is listed twice.",
    text: 'The manifest has no unknown key, at any level. Network entries follow the allowlist syntax, and no entry or secret is listed twice.\n\n## Why\n\nA misspelt key that was ignored would silently drop a permission or a protection.\n\n## Faults\n\n- `unknown-key`: the schema has no such key here.\n- `bad-network-entry`: not a lower-case host, `*.host` or IP address, with an optional `http://` and port.\n- `bad-port`: a port outside 1 to 65535.\n- `duplicate-item`: an entry or secret is listed twice.\n- `bad-address` (warning): shaped like an IP address, but not one.\n\n## Example\n\nRefused:\n\n```json\n{ "network": ["https://api.example.com/v1"], "secrets": [] }\n```\n\nCorrected:\n\n```json\n{ "network": ["api.example.com"], "secrets": [] }\n```\n\n## Notes\n\n- An entry means https on port 443 unless it says otherwise. `*.example.com` covers subdomains at any depth, but not `example.com`.\n- The lists of modules are held to the same syntax.'
  },
  {
    rule: "V10",
    title: "Tier limits",
    summary: "No value of `limits` is above the default of the tenant's tier.",
    text: "No value of `limits` is above the default of the tenant's tier.\n\n## Why\n\nAn app may lower a limit, never raise it. The defaults, free and paid, are:\n\n- `cpu_ms`: 50 and 500.\n- `wall_ms`: 30,000 and 60,000.\n- `memory_mb`: 128 and 512.\n- `concurrency`: 50 and 500.\n\n## Faults\n\n- `limit-above-tier`: the value is above the tier's default.\n\n## Notes\n\n- The rule needs a tier, which the `upload` stage requires. Without one it is listed as skipped.\n- The `load` stage clamps instead of refusing, to the paid tier if none is given.\n- A value outside the schema's bounds, whose maxima are the paid defaults, is V3."
  },
  {
    rule: "V11",
    title: "Migrations",
    summary: "Migrations are named `migrations/<module>/NNN_<name>.sql` and numbered from 001 without gaps for each module. `migrations/checksums.json` lists exactly these files, with their SHA-256.",
    text: "Migrations are named `migrations/<module>/NNN_<name>.sql` and numbered from 001 without gaps for each module. `migrations/checksums.json` lists exactly these files, with their SHA-256.\n\n## Why\n\nMigrations run once, in order. The platform refuses to start a deployment in which an applied one has changed.\n\n## Faults\n\n- `bad-migration-name`: any other file under `migrations/`.\n- `migration-numbering`: a gap, a number used twice, or 000.\n- `index-missing`: there are migrations, but no `checksums.json`.\n- `file-not-indexed`: a migration is not listed.\n- `indexed-file-missing`: a listed migration is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n\n## Notes\n\n- The app's own migrations go under `migrations/app/`.\n- Faults of the JSON or the shape of `checksums.json` are reported here, with the ids that V3 explains.\n- Git may convert line endings, which changes the checksum. Put `* -text` in `.gitattributes`.\n- `renox-artifact seal` writes `checksums.json`."
  },
  {
    rule: "V12",
    title: "Public index",
    summary: "The public index lists exactly the files under `public/`, each with its SHA-256 and size. It is `public.json` in version 1 and `public/manifest.json` in version 0.",
    text: "The public index lists exactly the files under `public/`, each with its SHA-256 and size. It is `public.json` in version 1 and `public/manifest.json` in version 0.\n\n## Why\n\nThe gateway serves static files from the index alone, with the hash as the `ETag`.\n\n## Faults\n\n- `index-missing`: there are public files, but no index.\n- `file-not-indexed`: a file is not listed.\n- `indexed-file-missing`: a listed file is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n- `size-mismatch`: the hash is right, but the size is not.\n- `route-shadowed` (warning): a public file has the path of a `GET` route, and wins over it.\n- `unknown-content-type` (warning): `seal` knows no type for a new file, and records `application/octet-stream`.\n\n## Notes\n\n- Keys are URL paths: `/robots.txt` for `public/robots.txt`.\n- In version 1, `public/manifest.json` is an ordinary file.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains. `content_type` is not compared with the extension.\n- `renox-artifact seal` writes the index."
  },
  {
    rule: "V13",
    title: "Route table",
    summary: "The route table fits `route-table.schema.json`. A host name has at most one `active` entry, none while it is `suspended`, and one entry for each deployment.",
    text: "The route table fits `route-table.schema.json`. A host name has at most one `active` entry, none while it is `suspended`, and one entry for each deployment.\n\n## Why\n\nThe gateway sends each request to one deployment. It refuses a faulty table whole and keeps the previous one.\n\n## Faults\n\n- `two-active-entries`: a host name has a second active entry.\n- `suspended-and-active`: a host name has both.\n- `duplicate-host-entry`: a host name lists one deployment twice.\n- `display-name-not-allowed`: `display_name` on an entry that is not suspended.\n\n## Notes\n\n- The table is no part of an artifact; check it as a document of its own.\n- Host names are lower-case ASCII, with no port or trailing dot.\n- Any number of `draining` or `suspended` entries may share a host name.\n- Faults of its JSON or shape are reported here, with the ids that V3 explains. It may have 512 MiB and 24,000,000 values and keys."
  },
  {
    rule: "V14",
    title: "Templates",
    summary: "`templates/` holds exactly the file `<id>.jinja` for each key of `manifest.templates`, in UTF-8, and each template's `kind` fits its id.",
    text: "`templates/` holds exactly the file `<id>.jinja` for each key of `manifest.templates`, in UTF-8, and each template's `kind` fits its id.\n\n## Why\n\nThe cell renders by id and never scans the folder. The id decides the kind:\n\n- `layout`: under `pages/_layouts/`.\n- `partial`: under `partials/`.\n- `error`: `pages/_error`.\n- `not_found`: `pages/_404`.\n- `page`: any other id under `pages/` whose last segment does not start with `_`.\n\n## Faults\n\n- `template-file-missing`: a listed template has no file.\n- `template-not-listed`: a file belongs to no listed template.\n- `template-kind`: the kind does not fit the id, or no kind does.\n- `not-utf8`: the file is in another encoding.\n\n## Notes\n\n- A module's ids are read without their `modules/<name>/` prefix.\n- The templates' own syntax is not checked."
  },
  {
    rule: "V15",
    title: "Pages",
    summary: "A page route has a template alone, a module with `load` alone, or both. Each template of kind `page` serves exactly one route. Action names and fragment targets are unique within a page.",
    text: 'A page route has a template alone, a module with `load` alone, or both. Each template of kind `page` serves exactly one route. Action names and fragment targets are unique within a page.\n\n## Why\n\nA page must have something that answers `GET`, and an `HX-Target` must pick one fragment.\n\n## Faults\n\n- `page-combination`: neither module nor template, `load` or `actions` without a module, or a module with neither `load` nor a template.\n- `unknown-template`: the id is not a key of `manifest.templates`.\n- `template-not-page`: the template is of another kind.\n- `template-shared`: two routes use one template.\n- `unused-page-template`: no route uses the template.\n- `duplicate-item`: an action is listed twice.\n- `duplicate-target`: two fragments have one target. Any number may have `null`.\n\n## Example\n\nRefused:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out" }\n```\n\nCorrected:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out", "load": true }\n```'
  },
  {
    rule: "V16",
    title: "Security settings",
    summary: "Unsafe CSP sources need an opt-in, CORS credentials need origins, and each rate limit names a route, once.",
    text: "Unsafe CSP sources need an opt-in, CORS credentials need origins, and each rate limit names a route, once.\n\n## Why\n\nEach of these mistakes either weakens a protection or leaves one that never applies.\n\n## Faults\n\n- `unsafe-csp-source`: `'unsafe-inline'` or `'unsafe-eval'` without `allow_unsafe`, or outside `script_src` and `style_src`.\n- `credentials-without-origins`: `cors.credentials` is true, but no origin is listed.\n- `ratelimit-without-route`: no route answers the method and path.\n- `duplicate-ratelimit`: two buckets share a method, path and key.\n- `unsafe-referrer-policy` (warning): `unsafe-url` sends whole URLs to every site.\n\n## Notes\n\n- A bucket's path is a route's pattern as written, with the same parameter names.\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. A function route answers its own method only."
  },
  {
    rule: "V17",
    title: "Module entries",
    summary: "Modules have unique, valid names and come after their dependencies. A module's tables are `<name>__*` and its secrets start with `<NAME>_`. Each entry equals its entry in `renox.lock`.",
    text: "Modules have unique, valid names and come after their dependencies. A module's tables are `<name>__*` and its secrets start with `<NAME>_`. Each entry equals its entry in `renox.lock`.\n\n## Why\n\nThe list is the order of the migrations, and the prefixes keep one module out of another's data.\n\n## Faults\n\n- `bad-module-name`: malformed, with `__` or a final `_`, or one of `app`, `renox` and `authz`.\n- `duplicate-module`: a name is listed twice.\n- `dependency-order`: a module depends on itself or on a later one.\n- `unknown-dependency`: a dependency is not listed.\n- `module-tables`, `module-secret`: outside the module's prefix.\n- `lock-unreadable`: the lock is not TOML of the lock's shape.\n- `lock-mismatch`: the modules, their order or a field differ from the lock.\n- `module-tree-hash`: the module's source tree has another hash.\n- `unused-module-tree` (warning): a tree was given for no listed module.\n\n## Notes\n\n- The lock and the trees are checked when they are given, and listed as skipped otherwise.\n- Lists are compared as sets. The lock's `approved.app_access` and `app_tables` are left out of the match, and `module.sig` out of a tree's hash.\n- From contract 1.6, the module name `mcp` is a warning, and a lock may have `approved.csp`, which is left out of the match."
  },
  {
    rule: "V18",
    title: "Module ownership",
    summary: "Every id, slot filler and policy under a module's name belongs to a listed module. A module's code is under `code/modules/<name>/`, and the app's never is.",
    text: "Every id, slot filler and policy under a module's name belongs to a listed module. A module's code is under `code/modules/<name>/`, and the app's never is.\n\n## Why\n\nThe runtime gives code the permissions of its owner, which it tells from these names.\n\n## Faults\n\n- `unlisted-module`: the module is not in `manifest.modules`. It is reported once, however many places name it.\n- `code-outside-owner`: an entry's path is outside its owner's folder.\n- `services-entry-missing`: the module exports services, but `code.entry` has no `modules/<name>/services`.\n- `filler-template`: a filler's template is not a listed partial of its own module.\n\n## Notes\n\n- The app's ids have no prefix, so `modules/app/` is refused.\n- `policies/app/` and `policies/schema.cedarschema` are the app's. The names of policy files are V24's.\n- From contract 1.8, a filler may have the module `app`. Its template is then a partial outside `modules/`."
  },
  {
    rule: "V19",
    title: "Module migrations",
    summary: "A module with `permissions.tables` has migrations under `migrations/<name>/`. Every folder there but `app` belongs to such a module.",
    text: "A module with `permissions.tables` has migrations under `migrations/<name>/`. Every folder there but `app` belongs to such a module.\n\n## Why\n\nA module's tables come from its own migrations, and SQL must not run under the name of a module that the tenant has not given tables.\n\n## Faults\n\n- `module-migrations-missing`: the module has tables, but no migration.\n- `stray-migrations`: the folder belongs to no listed module, or to one without tables.\n\n## Notes\n\n- The rule holds when no module is listed too: the app's own migrations go under `migrations/app/`.\n- File names, numbering and checksums are V11's."
  },
  {
    rule: "V20",
    title: "Overrides",
    summary: "`overrides.json` lists exactly the files under `overrides/`. Each is `<module>/pages/\u2026.html` or `<module>/partials/\u2026.html` of a listed module, and names the template that it replaces.",
    text: "`overrides.json` lists exactly the files under `overrides/`. Each is `<module>/pages/\u2026.html` or `<module>/partials/\u2026.html` of a listed module, and names the template that it replaces.\n\n## Why\n\nA tenant may change how a module looks, never what it does. The original's hash shows when an upgrade changes what was overridden.\n\n## Faults\n\n- `override-not-template`: any other file, such as code.\n- `index-missing`: there are overrides, but no `overrides.json`.\n- `file-not-indexed`, `indexed-file-missing`: the index and the folder differ.\n- `override-of-unlisted-module`: the module is not listed.\n- `override-template`: `template` is not `modules/<module>/<path without .html>`, or that is not in `manifest.templates`.\n- `override-original`: the module's tree lacks the original, or it has another hash than `original_sha256`.\n\n## Notes\n\n- Originals are compared when the module's tree is given, and listed as skipped otherwise.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains."
  },
  {
    rule: "V21",
    title: "Mounts and reserved paths",
    summary: "A module's routes are at or under its `mount`. Routes of different owners do not conflict, and none takes a path that the platform reserves.",
    text: "A module's routes are at or under its `mount`. Routes of different owners do not conflict, and none takes a path that the platform reserves.\n\n## Why\n\nThe app and its modules share one matcher, and the cell serves the MCP endpoint on every app.\n\n## Faults\n\n- `route-outside-mount`: the path is not the mount or under it.\n- `route-conflict`: routes of two owners answer one method with the same shape, as in V8.\n- `reserved-path`: `/mcp`, or a path under `/.well-known/oauth-protected-resource/`.\n\n## Notes\n\n- A module's paths are written with the mount in front: `/auth/login`, not `/login`.\n- A mount matches whole segments: `/authors` is not under `/auth`. The mount `/` takes any path.\n- A route's owner comes from its `module`, or from its `template` if it has no module.\n- `/mcp/docs` is free."
  },
  {
    rule: "V22",
    title: "Approved permissions",
    summary: "A module's `permissions` are within its `approved`. It fills only the slots in `permissions.slots`, and its `permissions.roles` are exactly the keys of its `authz.default_roles`.",
    text: "A module's `permissions` are within its `approved`. It fills only the slots in `permissions.slots`, and its `permissions.roles` are exactly the keys of its `authz.default_roles`.\n\n## Why\n\nThe runtime enforces `permissions`, and the tenant agreed only to `approved`.\n\n## Faults\n\n- `permission-not-approved`: tables, a host, secret, slot, hook or role that was not approved.\n- `slot-not-permitted`: a filler is in a slot that its module did not ask for.\n- `roles-differ`: a role is in only one of `permissions.roles` and `authz.default_roles`.\n\n## Notes\n\n- More may be approved than is asked for.\n- Entries are compared as written: approving `*.example.com` does not approve `api.example.com`.\n- From contract 1.6, a module that ships roles and has no `permissions.roles` key at all gets `roles-differ` as a warning, since the platform's builder leaves that key out."
  },
  {
    rule: "V23",
    title: "Entries and exports",
    summary: "`entries` has the keys of `code.entry`, records every handler that a route or service needs, and equals the static exports of the code.",
    text: "`entries` has the keys of `code.entry`, records every handler that a route or service needs, and equals the static exports of the code.\n\n## Why\n\nA lazy module is evaluated at its first request, too late to find that its handler is missing.\n\n## Faults\n\n- `needs-version-1`: `entries` in version 0.\n- `entries-keys`: a key is in only one of `entries` and `code.entry`.\n- `handler-not-recorded`: a method, `load`, `actions`, `ws`, `sse`, a tool's `default`, a job's `run` or `schedule`, `guard` or a service is not recorded.\n- `lazy-broker-entry`: before contract 1.9, a `services` or `hooks` entry is not eager.\n- `hook-lists-missing`: from 1.9, a lazy hooks entry lacks its `hooks` or its `on` list.\n- `hook-list-misplaced`: either list is on an entry that is no hooks entry, even if it is empty.\n- `hook-not-approved`: a module's `hooks` list has one that is not in its `approved.hooks`.\n- `exports-differ`: the code exports other names than are recorded.\n- `module-syntax`: unbalanced brackets, an unterminated literal, a malformed export, or nesting past 4,096.\n- `module-not-utf8`, `module-missing`: a module is in another encoding, or cannot be read.\n- `export-star-unresolved`: the target of an `export *` is not in the artifact.\n- `exports-too-costly`: listing the exports passes a counted limit.\n- `handler-not-exported` (warning): without `entries`, the code lacks a handler.\n\n## Notes\n\n- Only the deep checks read code, from a folder or an eszip alike. Full syntax checking is the runtime's.\n- `export *` is followed within the artifact, without `default`. The order of `exports` is free.\n- Without `entries`, every fault of the code is a warning."
  },
  {
    rule: "V24",
    title: "Policies",
    summary: "Policy files are `policies/app/<name>.cedar`, `policies/<module>/<name>.cedar` or `policies/schema.cedarschema`, non-empty and in UTF-8. Cedar validates them, in strict mode, against the schema merged from every `authz` block and the app's own.",
    text: "Policy files are `policies/app/<name>.cedar`, `policies/<module>/<name>.cedar` or `policies/schema.cedarschema`, non-empty and in UTF-8. Cedar validates them, in strict mode, against the schema merged from every `authz` block and the app's own.\n\n## Why\n\nA policy that fails at run time is passed over, and a `forbid` that is passed over allows.\n\n## Faults\n\n- `policy-file-name`, `policy-file-empty`, `not-utf8`: the file's place or contents.\n- `duplicate-action`: two owners declare one action.\n- `schema-syntax`, `schema-duplicate`, `schema-invalid`: the schema does not parse, redeclares a name or does not merge.\n- `policy-syntax`, `policy-invalid`: a policy does not parse or validate.\n- `policy-template`, `policy-duplicate-id`: a `?principal` or `?resource` slot; one `@id` twice.\n- `policy-limit`, `schema-limit`: past a counted limit, which the reason quotes.\n- `policies-unchecked`: Cedar gave no verdict.\n- `policy-warning`, `schema-warning` (warning): Cedar's own warnings.\n- `policy-unknown-column` (warning): an error that depends on a column of unknown type.\n- `policy-file-blank` (warning): only white space.\n- `user-attribute`: from contract 1.12, `user_attrs` names an attribute of the platform, or is on a module. An empty list there is a warning.\n\n## Notes\n\n- A principal may be anonymous and a resource `Renox::Global`. Write `principal is Renox::User` or `resource is App::Order` before you read an attribute.\n- An attribute is a `Bool` if its column's type contains `BOOL`, a `Long` if `INT`, else a `String`.\n- The app's schema may replace the app's own entity types. It may declare actions, which guards and tools cannot name.\n- Cedar refuses a byte-order mark, so it is a syntax fault here, unlike in JSON.\n- Only the deep checks run Cedar. `renox-artifact cedar-schema` prints the merged schema.\n- If Cedar's are the only violations, the code is `RENOX_POLICY_INVALID`.\n- From contract 1.12, `Renox::User` has the Bool `has_password`, and one for each of the app's `user_attrs`."
  },
  {
    rule: "V25",
    title: "Actions, guards and tools",
    summary: "Every action that a guard, tool, role or `sensitive` list names is declared. A guard's resource has a declared type and a real parameter. Tool names are unique, and `authz` names only its owner's tables.",
    text: "Every action that a guard, tool, role or `sensitive` list names is declared. A guard's resource has a declared type and a real parameter. Tool names are unique, and `authz` names only its owner's tables.\n\n## Why\n\nA guard on an action that nobody declares refuses every request. A schema keyword that the cell does not know would check nothing.\n\n## Faults\n\n- `unknown-action`: in no `authz.actions`, and not `realtime.subscribe`.\n- `sensitive-not-own`: a sensitive action belongs to another owner.\n- `unknown-entity-type`: not in the `authz.entities` of the route's owner.\n- `unknown-guard-parameter`: `:name` is no parameter of the route.\n- `table-of-other-owner`: an `ownership` or entity table is outside the owner's prefix.\n- `duplicate-tool`: two tools have one name.\n- `unsupported-keyword`: a tool's `input` uses a keyword outside the platform's subset, such as `multipleOf` or `nullable`.\n- `bad-tool-input`: something other than a schema stands where one belongs.\n- `bad-deny-redirect`: from contract 1.13, `deny_redirect` is on a route that is no page, or is that page's own path. Longer loops are not looked for.\n\n## Notes\n\n- The app's guards may name a module's entity as `<module>:<Type>`. A module's guards name only its own.\n- An action declared only in `policies/schema.cedarschema` does not count."
  },
  {
    rule: "V26",
    title: "Feeds and owned tables",
    summary: "Each change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.",
    text: "Each change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.\n\n## Why\n\nA feed on a table or column that does not exist never publishes.\n\n## Faults\n\n- `table-of-other-owner`: a feed's table is outside the owner's prefix.\n- `bad-topic`: not segments of letters, digits, `_ . -` and placeholders, joined by `:`.\n- `table-missing`: no migration creates the table. A warning if only an entity names it.\n- `column-missing`: a placeholder names no column. A warning at the `load` stage, and for the columns of `ownership` and `entities`.\n- `column-case` (warning): an entity's attribute matches a column only in another letter case, such as `packedAt`. The platform then types it as a string.\n- `table-dropped` (warning): the table is created, but dropped or renamed later.\n- `sql-not-read`, `not-utf8` (warning): a statement or file could not be read.\n\n## Notes\n\n- Migrations are read in order as SQLite would: any quoting, `main.`, renames, added and dropped columns. Comments and strings create nothing.\n- What unreadable SQL or `AS SELECT` leaves unknown is listed as skipped, not refused.\n- At the `load` stage and without the deep checks, an owner's SQL is read only if the manifest names one of its tables."
  },
  {
    rule: "V27",
    title: "Schedules",
    summary: "A job's `schedule` is a five-field cron expression of numbers, its `tz` is an IANA zone, and its name is unique for its owner.",
    text: "A job's `schedule` is a five-field cron expression of numbers, its `tz` is an IANA zone, and its name is unique for its owner.\n\n## Why\n\nThe scheduler reads jobs at load. The fields are minute 0-59, hour 0-23, day of month 1-31, month 1-12 and day of week 0-7, each a list of `*`, numbers and ranges, with optional steps.\n\n## Faults\n\n- `bad-schedule`: another shape, a value out of range, a zero step, a reversed range or an empty item.\n- `unknown-zone`: `tz` is not a zone, as in V4. This is checked at `load` too.\n- `duplicate-job`: the owner has two jobs of this name.\n- `open-ended-step` (warning): schedulers disagree on `5/15`; write `5-59/15`.\n- `schedule-never-fires` (warning): no such date exists, as with 31 February.\n\n## Example\n\nRefused:\n\n```text\n0 8 * * MON-FRI\n```\n\nCorrected, where Sunday is 0 or 7:\n\n```text\n0 8 * * 1-5\n```"
  },
  {
    rule: "V28",
    title: "Webhooks",
    summary: "A webhook route has its module under `functions/webhooks/`, a static path of its own and the export `POST`. No function route has its module there.",
    text: "A webhook route has its module under `functions/webhooks/`, a static path of its own and the export `POST`. No function route has its module there.\n\n## Why\n\nWebhooks are exempt from the CSRF check and have no guard, so it must be plain which routes they are.\n\n## Faults\n\n- `wrong-module-folder`: the module is not under its owner's `functions/webhooks/`.\n- `function-in-webhooks`: a function route's module is.\n- `webhook-path-not-static`: the path has a parameter or a catch-all.\n- `duplicate-webhook`: two webhooks have one path.\n- `unknown-value`: `export` is not `POST`.\n- `handler-not-recorded`: `entries` does not record `POST` for the module.\n\n## Notes\n\n- A webhook answers `POST` only, so a `GET` route may share its path. Another `POST` route there is V8 or V21.\n- The provider's secret is not checked."
  },
  {
    rule: "V29",
    title: "Storage, AI and the SBOM",
    summary: "Allowed types are plain MIME types, and image widths ascend from 16 to 4096. Direct AI mode has a provider's key and host. `sbom.cdx.json`, if there is one, is CycloneDX 1.5.",
    text: "Allowed types are plain MIME types, and image widths ascend from 16 to 4096. Direct AI mode has a provider's key and host. `sbom.cdx.json`, if there is one, is CycloneDX 1.5.\n\n## Why\n\nEach of these would otherwise fail only when the app stores a file or calls a model.\n\n## Faults\n\n- `bad-mime-type`: not `type/subtype` in lower case, without parameters.\n- `widths-not-ascending`: a width follows a larger one.\n- `ai-key-missing`: direct mode without a secret named `AI_<PROVIDER>_KEY`.\n- `ai-host-missing`: no declared provider's host is allowed over https. A warning where only the key implies direct mode.\n- `ai-provider-unknown` (warning): the provider's host is not known, so any non-empty allowlist passes.\n\n## Notes\n\n- The known hosts are `api.anthropic.com` for `ANTHROPIC` and `api.openai.com` for `OPENAI`. Wildcards count.\n- Other faults of the widths, and those of the SBOM, have the ids that V3 explains.\n- Of the SBOM, only `bomFormat` and `specVersion` are checked."
  },
  {
    rule: "V30",
    title: "No code",
    summary: "From contract 1.6, `code.entry` may be empty. Every route is then a page without `module`, a true `load` or `actions`; `entries` is absent or empty; and `code/` has no file.",
    text: 'From contract 1.6, `code.entry` may be empty. Every route is then a page without `module`, a true `load` or `actions`; `entries` is absent or empty; and `code/` has no file.\n\n## Why\n\nThe worker starts no isolate for such an app, so nothing could run.\n\n## Faults\n\n- `route-needs-code`: a route has a module, a loader or actions.\n- `entries-without-code`: `entries` records something.\n- `code-without-entries`: there is a file under `code/`. A translation catalog counts too.\n\n## Example\n\nRefused, with `"entry": {}`:\n\n```json\n{ "kind": "page", "path": "/", "template": "pages/index", "load": true }\n```\n\nCorrected:\n\n```json\n{ "kind": "page", "path": "/", "template": "pages/index" }\n```\n\n## Notes\n\n- `code` and at least one route are still required. `code.format` may be either.'
  },
  {
    rule: "V31",
    title: "App events",
    summary: "From contract 1.8, the app may declare `events`. Each `payload` is a JSON Schema that uses only the keywords allowed in a tool's input (V25).",
    text: 'From contract 1.8, the app may declare `events`. Each `payload` is a JSON Schema that uses only the keywords allowed in a tool\'s input (V25).\n\n## Why\n\nThe worker checks each payload that the app emits, and would pass over a keyword that it does not know.\n\n## Faults\n\n- `unsupported-keyword`: a keyword that the worker does not enforce.\n- `bad-payload`: a schema, or a list or map of schemas, of another type.\n\n## Example\n\nRefused:\n\n```json\n{ "app.order_paid": { "payload": { "type": "integer", "multipleOf": 5 } } }\n```\n\nCorrected:\n\n```json\n{ "app.order_paid": { "payload": { "type": "integer", "minimum": 0 } } }\n```\n\n## Notes\n\n- There are at most 64 events, each named `app.<name>`. The schema says so, which makes those faults V3.'
  },
  {
    rule: "T1",
    title: "Tarball format",
    summary: "A tarball is a whole ustar, pax or GNU archive, plain or gzipped, of files and folders only.",
    text: "A tarball is a whole ustar, pax or GNU archive, plain or gzipped, of files and folders only.\n\n## Why\n\nLinks and devices reach outside the tree, and a header on which readers disagree would give two trees one hash.\n\n## Faults\n\n- `not-a-tarball`: something else, such as a zip archive.\n- `tar-entry-type`: a link, device, pipe, sparse file or unknown type.\n- `tar-checksum`: a header's checksum is wrong.\n- `tar-header`: a malformed or ambiguous header, or a folder with a size.\n- `tar-header-too-large`: a pax header or long name is over 64 KiB.\n- `tar-truncated`: the stream is cut short.\n- `gzip-damaged`: it does not inflate, or fails its checksum.\n- `gzip-trailing-data`: bytes other than zeros follow the last member.\n- `gzip-too-many-members`: more than 65,536 members.\n- `gzip-failed`: compression failed while a tarball was being written.\n\n## Notes\n\n- gzip is told by its magic, and every member is read.\n- A global pax header, as `git archive` writes, is passed over unless it sets `path` or `size`.\n- A sole top-level folder that holds `manifest.json` is unwrapped, and its name counts for V2.\n- Reading stops at the first violation of T1 to T8."
  },
  {
    rule: "T2",
    title: "Tarball size",
    summary: "The files of a tarball total at most 100 MiB, and an upload is at most 100 MiB as sent.",
    text: "The files of a tarball total at most 100 MiB, and an upload is at most 100 MiB as sent.\n\n## Why\n\nThe control plane must bound what it receives and unpacks before it knows anything else about it.\n\n## Faults\n\n- `tar-too-large`: the files have more than 104,857,600 bytes.\n- `tar-stream-too-large`: the inflated stream, with its headers and padding, is over 128 MiB.\n- `body-too-large`: the tarball is over 100 MiB as sent at the `upload` stage, or 128 MiB at another. The code is `RENOX_BODY_TOO_LARGE`.\n- `upload-too-large` (warning): the tarball was read, but is too large to upload as it is.\n\n## Notes\n\n- Headers add to a plain tarball, so an artifact near the limit may fit only with gzip."
  },
  {
    rule: "T3",
    title: "Tarball entries",
    summary: "A tarball has at most 10,000 entries, folders included.",
    text: "A tarball has at most 10,000 entries, folders included.\n\n## Why\n\nEach entry costs work, however small it is. The limit is tighter than V5's, which counts files alone.\n\n## Faults\n\n- `tar-too-many-entries`: the tarball has more.\n- `too-many-entries` (warning): a folder or file map would have more once `tar` adds an entry for each folder. For a folder, a violation in `preflight`.\n\n## Notes\n\n- Pax headers, long names, the `./` entry and the entry of an unwrapped top-level folder are not counted.\n- `renox-artifact pack` writes no entries for folders, so any artifact within V5 fits."
  },
  {
    rule: "T4",
    title: "Tarball names",
    summary: "Every name in a tarball is UTF-8 and follows the path rules of V1.",
    text: "Every name in a tarball is UTF-8 and follows the path rules of V1.\n\n## Why\n\nA name such as `../x` would be unpacked outside the artifact's folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no name, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n\n## Notes\n\n- One leading `./` and a folder's trailing `/` are dropped first, so `tar -C <folder> .` is fine. `tar <folder>/.` is not: it writes that `.` into every name.\n- A long name may come as a ustar prefix, a GNU long name or a pax `path`.\n- An unwrapped top-level folder does not count towards the length or the depth."
  },
  {
    rule: "T5",
    title: "File size in a tarball",
    summary: "No file in a tarball is larger than 20 MiB.",
    text: "No file in a tarball is larger than 20 MiB.\n\n## Why\n\nIt bounds what one entry of an upload can cost. V5 alone would allow one file of 100 MiB.\n\n## Faults\n\n- `tar-file-too-large`: the file has more than 20,971,520 bytes.\n- `file-too-large` (warning): a folder or file map has such a file, so its upload would be refused. A violation in `preflight`.\n\n## Notes\n\n- The size is taken from the header, before any of the file is read.\n- H1 has a lower limit, 5 MiB, for files under `public/`. Keep large media in storage."
  },
  {
    rule: "T6",
    title: "Compression ratio",
    summary: "From its first MiB of output on, a gzipped tarball inflates to at most 50 times the bytes read so far.",
    text: "From its first MiB of output on, a gzipped tarball inflates to at most 50 times the bytes read so far.\n\n## Why\n\nA few kilobytes of gzip can inflate to gigabytes. The ratio stops such a stream early.\n\n## Faults\n\n- `gzip-ratio`: the stream is denser than 50 to 1.\n\n## Notes\n\n- The ratio is tested every 64 KiB of output, so the size of the chunks in which a tarball arrives never changes the verdict.\n- An honest artifact with very repetitive files can meet this rule. Send it without gzip, or make it with `renox-artifact pack`, which stays within the ratio."
  },
  {
    rule: "T7",
    title: "Repeated tarball paths",
    summary: "A tarball holds each path once, and no path is both a file and a folder.",
    text: "A tarball holds each path once, and no path is both a file and a folder.\n\n## Why\n\nWith a repeated path, one reader checks the first copy and another unpacks the last.\n\n## Faults\n\n- `tar-duplicate-path`: a file or a folder has two entries.\n- `tar-file-and-folder`: a file's path is also a folder, whichever comes first.\n\n## Notes\n\n- Repeats come from appending to a tarball, or from naming both a folder and a file in it when you run `tar`.\n- Paths that differ only in letter case are V1's."
  },
  {
    rule: "T8",
    title: "Upload time",
    summary: "An upload is received and read within 30 seconds.",
    text: "An upload is received and read within 30 seconds.\n\n## Why\n\nA sender that trickles its bytes would hold a connection and its memory for as long as it liked.\n\n## Faults\n\n- `tar-timeout`: the time ran out before the tarball ended.\n\n## Notes\n\n- The limit is on at the `upload` stage. Elsewhere there is none unless you set one, with `timeoutMs` in JavaScript or `Options::timeout` in Rust.\n- In JavaScript the time that the thread spends on other work does not count.\n- In Rust the time is tested between reads, so give a socket its own timeout too."
  },
  {
    rule: "H1",
    title: "Upload hygiene",
    summary: "The control plane refuses an upload with files that are rarely meant to be shipped. `check` warns of each, and `preflight` reports it as a violation.",
    text: "The control plane refuses an upload with files that are rarely meant to be shipped. `check` warns of each, and `preflight` reports it as a violation.\n\n## Why\n\nSuch files often hold secrets or personal data, and anything under `public/` is served to everyone.\n\n## Faults\n\n- `env-file` (warning): `.env`, or a name that starts with `.env.`.\n- `key-file` (warning): `id_rsa`, `id_dsa`, `id_ecdsa` or `id_ed25519`, with `.pub` too, or `.pem`, `.key`, `.p12`, `.pfx`, `.jks` or `.keystore`.\n- `database-file` (warning): `.sqlite`, `.sqlite3` or `.db`, with their journals.\n- `log-file` (warning): `.log`.\n- `node-modules` (warning): anything under `node_modules`.\n- `dot-file` (warning): any other name that starts with a dot, but for the folder `public/.well-known/`.\n- `large-public-file` (warning): a file under `public/` over 5 MiB.\n\n## Notes\n\n- The first four hold in any letter case. There is no waiver.\n- H2, the control plane's scan of text files for secrets, is run by `preflight` alone."
  },
  {
    rule: "H2",
    title: "Secrets",
    summary: "No text file that the control plane scans holds a secret. It scans `public/`, `migrations/` and `templates/` for files that end in `.js`, `.jsx`, `.ts` or `.tsx` (after a `c` or an `m` too), `.json`, `.htm`, `.html`, `.css`, `.svg`, `.xml`, `.txt`, `.md`, `.sql`, `.yml`, `.yaml`, `.toml`, `.ini`, `.cfg`, `.conf`, `.env`, `.csv`, `.map` or `.webmanifest`, and refuses the upload for each one that it finds.",
    text: "No text file that the control plane scans holds a secret. It scans `public/`, `migrations/` and `templates/` for files that end in `.js`, `.jsx`, `.ts` or `.tsx` (after a `c` or an `m` too), `.json`, `.htm`, `.html`, `.css`, `.svg`, `.xml`, `.txt`, `.md`, `.sql`, `.yml`, `.yaml`, `.toml`, `.ini`, `.cfg`, `.conf`, `.env`, `.csv`, `.map` or `.webmanifest`, and refuses the upload for each one that it finds.\n\n## Why\n\nEveryone can read `public/`, and every past deployment is kept. Revoke a key that got this far, and read its successor from the secrets API.\n\n## Faults\n\nIn code, in `.jinja` templates and in the manifest, which the control plane does not scan, the first eight are warnings.\n\n- `private-key`: the first line of a PEM private key. The warning needs the key to follow.\n- `aws-access-key`: `AKIA` or `ASIA` and 16 capitals or digits.\n- `github-token`: `ghp_`, `gho_`, `ghu_`, `ghs_`, `ghr_` or `github_pat_` and the token.\n- `stripe-live-key`: `sk_live_` or `rk_live_` and the key.\n- `slack-token`: `xoxb-` or one of its kin, and the token.\n- `slack-webhook`: the whole URL of a Slack webhook.\n- `google-api-key`: `AIza` and 35 characters.\n- `jwt-alg-none`: a JSON Web Token whose `alg` is `none`.\n- `secret-assignment`: a string of 16 to 256 characters that looks random, assigned to a name with a word such as `secret`, `token`, `key` or `password` and none such as `public`, `id` or `url`. Hex digits, UUIDs, URLs and paths do not count, nor does a line that has a finding already.\n- `public-source-map` (warning): a source map under `public/`.\n- `not-checked`: the file could not be searched within the limits. This cannot be allowed.\n\n## Notes\n\n- To vouch for a line, put `renox-allow-secret: <reason>` on it, or at the start of a comment on the line above. The reason is required.\n- The platform only guesses at a `secret-assignment`, at a `google-api-key`, which Firebase means to be public, and at a PEM header with no key behind it. It refuses the upload all the same, so vouch for the line.\n- A bundler strips such a comment, so the warnings can be allowed too, as in `--allow google-api-key:code/`. The violations cannot.\n- Not scanned: a file that H1 refuses, a file with a NUL byte (so one saved as UTF-16), `public/manifest.json` and `migrations/checksums.json`.\n- A report shows only the start that all keys of a kind share. The rest is masked wherever it would appear."
  },
  {
    rule: "P1",
    title: "Code",
    summary: "Every module that an entry reaches parses, has no early error, and links: each specifier resolves as the worker resolves it, and each imported name is exported. Nothing that is sure to run at load needs a global that the worker lacks.",
    text: 'Every module that an entry reaches parses, has no early error, and links: each specifier resolves as the worker resolves it, and each imported name is exported. Nothing that is sure to run at load needs a global that the worker lacks.\n\n## Why\n\nThe worker parses no chunk and resolves no import before it evaluates a module. For a lazy entry that is at the first request, which then answers 500.\n\n## Faults\n\n- `code-syntax`: a syntax error or an early error, such as TypeScript, a merge marker or a name declared twice. Imported JSON must parse too.\n- `code-not-utf8`: the module is in another encoding.\n- `import-missing`: no `.js`, `.mjs` or `.json` file has exactly that path.\n- `import-refused`: a package, a URL, a query, or a `node:` or `renox:` module that the worker lacks. A warning in a module that only `import()` reaches, and no finding if the code catches that.\n- `import-attribute`: JSON without `with { type: "json" }`, JavaScript with a type, or any other attribute.\n- `export-missing`, `export-ambiguous`: the module does not export the name, or gets it from two `export *`.\n- `module-not-installed`: a name from `renox:modules` is not in `modules`.\n- `module-name-unusable`: `renox:modules` is imported, and a module is named `m` or by a reserved word.\n- `global-missing`: the code uses a global that the worker removes, such as `process`, `Deno`, `WebSocket` or `localStorage`.\n- `require-unresolved`: it calls the stub that the bundler leaves for a `require` of an external module, such as `node:events`.\n- `commonjs`: it uses `require`, `module`, `exports`, `__dirname` or `__filename`.\n- `fetch-before-request`: an eager module awaits `fetch` at its top level.\n- `module-not-url`: an eszip stores a module without `file:///`.\n- `dynamic-import-fails`: a literal `import()` names a missing file. A warning if it names something that the worker refuses, and no finding if the code catches the failure.\n- `fetch-not-allowed` (warning): the network list does not allow the host of a `fetch` or `ctx.fetch`, where literals and constants spell it out.\n- `star-in-entry`, `lazy-in-bundle` (warnings): the contract allows `export *` in an entry and lazy entries in an eszip, but the worker refuses both.\n- `not-checked`: the module is past a limit. Its `import` and `export` statements are still checked.\n\n## Notes\n\n- No code is run. Nothing is said of a computed specifier or URL, of the names that a `node:` module exports, or of a file that no entry reaches.\n- `global-missing`, `require-unresolved` and `commonjs` are violations on a path that is sure to run at load, through the functions and the bundler\'s CommonJS wrappers that it calls. They are warnings in a handler, and in a module that only `import()` reaches. Nothing is said of a use behind `typeof` or a flag, or in `try`, or of a global that any module may define.\n- A fault that many modules share is reported once, in the one that is evaluated first. A missing folder is one fault.\n- A fault strikes at activation if an eager entry or the probed route imports the module, and otherwise at a request.'
  },
  {
    rule: "P2",
    title: "Wiring",
    summary: "The manifest agrees with the code, the policies and the public files: what a module exports is on its route, what a route calls is in its module, and some policy can permit each guard and tool.",
    text: "The manifest agrees with the code, the policies and the public files: what a module exports is on its route, what a route calls is in its module, and some policy can permit each guard and tool.\n\n## Why\n\nThe worker believes the manifest. A guard that is only in the code protects nothing, and an action that is only on the route fails the whole page.\n\n## Faults\n\n- `guard-not-on-route`: the module exports `guard`, and a route of it has none.\n- `action-missing`: the route lists an action that a literal `actions` object lacks.\n- `handler-missing`: without `entries`, the module lacks an export that a route or a service needs.\n- `handler-type`: a handler is a literal of the wrong type, a tool has no `run`, or a hook no `handle`.\n- `hook-not-permitted`: a module fills a hook that is not in its `permissions.hooks`.\n- `hooks-differ`: the keys of a lazy entry's `hooks` or `on` are not the recorded ones.\n- `export-unused`, `action-unlisted` (warnings): no route uses `load`, `actions`, a method's handler or one of the actions.\n- `action-never-permitted` (warning): no policy can permit the action of a guard or a tool, or one always forbids it.\n- `role-typo` (warning): a policy names a role that is one slip from a key of `default_roles`.\n- `webhook-secret-missing` (warning): the owner of a webhook does not declare `WEBHOOK_<PROVIDER>_SECRET`, or for a module `<MODULE>_WEBHOOK_<PROVIDER>_SECRET`. A `generic` webhook reads `WEBHOOK_SECRET` or a secret that its code names, so any but an AI key will do.\n- `route-hidden` (warning): a public file without an extension is at a URL of a route with parameters.\n- `reserved-path-hidden` (warning): a public file is at a path of the platform, such as `/mcp` or `/_img/`.\n- `not-checked`: the policies are past a limit.\n\n## Notes\n\n- No code is run. A value is known only if it is a literal that nothing else mentions, so a call, a spread or a later assignment silences these checks.\n- `default_roles` grants nothing by itself: only a policy does. Conditions on the principal, the context and attributes count as possible.\n- A tool, and a guard without a resource, are checked with the action as the resource. `resource is Renox::Global` never holds.\n- A public file at the very path of a route is V12's `route-shadowed`."
  },
  {
    rule: "P3",
    title: "Templates that render",
    summary: "Each template compiles with minijinja as the worker builds it, and what it calls, includes and links to exists. The translation catalogs load.",
    text: 'Each template compiles with minijinja as the worker builds it, and what it calls, includes and links to exists. The translation catalogs load.\n\n## Why\n\nThe worker compiles every template at activation, used or not. It looks a filter, a test or a function up only when a page runs it, so a typo in a rare branch is a 500 for whoever takes that branch first. Every branch is checked here.\n\n## Faults\n\n- `template-syntax`: the template does not compile. The worker\'s minijinja has no `macro`, `call`, `break` or `continue`.\n- `unknown-filter`, `unknown-test`: the worker has 22 filters and 21 tests, far fewer than Jinja.\n- `unknown-function`: a function other than `can`, `loop` and `super`, or a method other than `loop.cycle` and `loop.changed`.\n- `bad-arguments`: too many or too few; keywords for anything but `t`, `join` and `round`; a literal of the wrong kind, such as `truncate("40")`, `money("eur")` or `true | money`; or `loop(\u2026)` outside a recursive loop.\n- `unknown-date-style`: the styles of `date` are `short`, `medium`, `long`, `datetime` and `time`.\n- `unknown-target`: `extends`, `include` or `import` names no listed template. A name is the whole id, with no extension.\n- `extends-twice`: a template has a second `extends` outside any condition.\n- `template-cycle`: templates extend or include each other.\n- `template-too-deep`: a chain has more than 8 steps, or 4 from the error or 404 page.\n- `fragment-not-block`: a page\'s fragment is no block of the page or its layouts.\n- `unknown-block`: `super()` or `self.name()` has no block to render, or a page lacks a block that its layout requires.\n- `output-too-large`: the fixed text alone is over 4 MiB, or 64 KiB for the error or 404 page.\n- `unknown-action`: `can` names an action that nobody declares. A warning where the worker does not look, since the check then only never passes.\n- `catalog-name`: a `.json` file in `code/i18n/` or a module\'s `i18n/` is not named by a locale such as `en`, `ar-AE` or `ar-u-nu-latn`.\n- `catalog-invalid`: it is over 1 MiB, is not JSON in UTF-8 without a BOM, or holds anything but strings and objects outside `_meta`.\n- `block-not-rendered` (warning): no layout above a block renders it, and it is no fragment.\n- `message-missing` (warning): no catalog of the app or a module has a literal key of `t`.\n- `url-blocked` (warning): the Content Security Policy forbids the URL of a script, stylesheet, image, font, frame, form or htmx request. No setting allows media from another origin, `<object>`, `<embed>`, a `javascript:` link, or a frame of the app\'s own page.\n- `inline-blocked` (warning): the policy forbids a `<script>` or `<style>` with no nonce, a handler such as `onclick`, and a `style` attribute.\n- `asset-missing` (warning): neither `public/`, a route nor the platform answers the path of a script, stylesheet, image, font or media file.\n- `date-in-utc` (warning): a template uses `date`, which shows UTC unless `app.timezone` is a zone of the Gulf. For a zone that is UTC in winter, only a time of day counts.\n- `slot-not-compiled` (warning): a literal `<r-slot>`, which only the platform\'s build expands.\n- `module-error-page` (warning): a module\'s error or 404 page serves the whole app, which has none.\n- `not-checked`: the template is past a limit.\n\n## Example\n\nRefused, as the worker has no `replace`:\n\n```text\n{% if sale %}{{ title | replace("-", " ") | upper }}{% endif %}\n```\n\nCorrected, with `load` supplying the words:\n\n```text\n{% if sale %}{{ title_words | upper }}{% endif %}\n```\n\n## Notes\n\n- At load the worker searches the text for exactly `{% extends "\u2026" %}`, `{% include "\u2026" %}` and, inside `{% %}`, `can("`. So these count in comments and raw text too, and depth and cycles count in branches that never run. Other spellings fail only when they run: they may nest deeper, and recurse under a condition.\n- A fault that several templates share is one finding, which counts them.\n- A fault strikes at `activation` if the worker finds it at load or is certain to meet it on the page that it probes. A failing error page gives way to the platform\'s own.\n- Nothing is said of a computed name or path, a relative URL, or a script or stylesheet with a nonce on a host that the policy lacks. P9 follows links and forms.\n- The policy holds only for what a page shows: a partial that no page includes may be an email. With `report_only`, only objects and frames of the app\'s own pages are blocked.\n- Data is not known, so neither are the types of values, fuel, time and the number of loop items.'
  },
  {
    rule: "P4",
    title: "Migrations",
    summary: "Every migration runs on SQLite as the worker runs it: each module's files and then the app's, a transaction a file, with foreign keys on and under the platform's authorizer.",
    text: "Every migration runs on SQLite as the worker runs it: each module's files and then the app's, a transaction a file, with foreign keys on and under the platform's authorizer.\n\n## Why\n\nA migration that fails stops the deployment from starting. One that passes on an empty database may still fail on a full one, or lose its rows.\n\n## Faults\n\n- `sql-fails`: SQLite refuses a statement. The worker's build has no math functions, such as `floor`.\n- `sql-outside-prefix`: a table, view, index or trigger is named, changed or read outside the owner's prefix. A dependency's `<module>__public_<name>_v<n>` views may be read, if they read their tables with no private view or `WITH` in between.\n- `sql-refused`: `BEGIN` and savepoints, `PRAGMA`, `ATTACH`, `ANALYZE`, `TEMP` objects, virtual tables such as FTS, and table-valued functions such as `json_each`.\n- `sql-not-utf8`: the file is in another encoding.\n- `fails-with-rows` (warning): a statement fails on rows that the schema allows, such as a null in a column that becomes `NOT NULL`, or a repeat under a new unique index.\n- `fails-without-rows` (warning): a statement fails unless the app's rows are there. On a first deployment it is `sql-fails`.\n- `parent-dropped` (warning): a table is dropped while another refers to it. With rows, that cascades or fails.\n- `rows-lost` (warning): a rebuild copies only some rows, as with `WHERE`, a join or `OR IGNORE`.\n- `columns-swapped`, `values-lost` (warning): a rebuild puts one column's values into another, or keeps a column and does not copy it.\n- `unique-key-lost`, `trigger-lost` (warning): a rebuild does not make one again.\n- `left-as-it-was` (warning): `CREATE \u2026 IF NOT EXISTS` differs from what exists, and so changes nothing.\n- `quoted-name-is-string` (warning): a name in double quotes is no column's, so every row gets the name itself.\n- `unusable-definition` (warning): after the owner's last file, a view, trigger, foreign key or default needs something that is missing or is another owner's.\n- `down-section` (warning): statements follow a comment such as `-- +goose Down`, and would run too.\n- `cr-line-endings` (warning): the lines end in CR alone, so a `--` comment hides the statements after it.\n- `trigger-cut` (warning): the last word of a statement in a trigger is `END`, as in `CASE \u2026 END);`. The worker's splitter ends the trigger there.\n- `lookalike-character` (warning): a no-break space or a curly quote stands outside strings and comments, so it becomes part of a name.\n- `module-view-too-early` (warning): the app reads a module's view. Some workers run the app's files first.\n- `cte-without-columns` (warning): no column of a `WITH` table is read, which the authorizer may take for reading an unknown table.\n- `not-checked`: the file is past a limit, or needs what such a file would have made. Later files still run.\n\n## Notes\n\n- With `active` or `database`, only new files get findings. They run on sample rows, or on a copy of the real ones, where a failure is `sql-fails`.\n- Sample rows have a null and a repeat wherever the schema allows one. Nothing is said of what depends on the values themselves, such as a `CHECK` or a new foreign key.\n- A `DELETE`, an `UPDATE`, and a table or column that leaves the schema are taken to be meant. `diff` flags them.\n- The clock stands still and random values come from a fixed seed.\n- After a file fails, its owner's later files are listed as skipped, as are those of others that name its tables.\n- After a statement whose fault is allowed the file goes on, and nothing is said of what fails for want of that statement."
  },
  {
    rule: "P5",
    title: "Settings that work",
    summary: "The worker can read the manifest, and each setting in it has an effect.",
    text: 'The worker can read the manifest, and each setting in it has an effect.\n\n## Why\n\nThe worker decodes the manifest with `serde_json` and its network entries with a URL parser. Both are stricter than the schema, and one value that they refuse fails the activation. Other values load, and then do nothing.\n\n## Faults\n\n- `byte-order-mark`: `manifest.json` or `migrations/checksums.json` starts with one.\n- `not-plain-integer`: a version or a limit is written as `1.0` or `1e3`. A warning under `security`, where the worker\'s reading is not confirmed.\n- `nested-too-deep`: the manifest has 128 arrays and objects inside one another, one more than the worker reads.\n- `bad-network-host`: a network entry of the app or a module has a host that no URL can have, such as `999.1.1.1`, `example.123`, `*.1.2.3.4` or broken punycode.\n- `unsafe-inline-ignored` (warning): browsers ignore `\'unsafe-inline\'` beside a nonce, and the platform always adds one.\n- `origin-never-sent` (warning): a CORS origin has its scheme\'s default port, or a host or port that no browser writes so.\n- `source-matches-nothing` (warning): a CSP source has such a host, or a port outside 1 to 65535.\n- `platform-path` (warning): a route is under `/_img/`, `/_files/` or `/__renox/`, which the platform answers first.\n- `step-too-large` (warning): a schedule\'s step is over 4,294,967,295, so the worker skips the job.\n\n## Example\n\nNever matched, since a browser leaves the default port out:\n\n```text\n"origins": ["https://shop.example.com:443"]\n```\n\nCorrected:\n\n```text\n"origins": ["https://shop.example.com"]\n```\n\n## Notes\n\n- V3 already refuses a repeated key and a lone surrogate, and V9 a port outside its range.'
  },
  {
    rule: "P6",
    title: "Queries",
    summary: "SQLite accepts each statement that the code gives to `query`, `queryOne` or `execute`: on the migrated database, as its owner, and under the authorizer of a request.",
    text: "SQLite accepts each statement that the code gives to `query`, `queryOne` or `execute`: on the migrated database, as its owner, and under the authorizer of a request.\n\n## Why\n\nThe worker first sees a statement when a visitor reaches it. Code that no longer fits its schema deploys, and then answers 500. Each finding names the code of the error that would be thrown.\n\n## Faults\n\n- `query-fails`: SQLite refuses the statement. The help names a typo, a missing prefix, the migration that renamed or dropped the name, or another database's syntax.\n- `query-refused`: another owner's table, SQLite's or the platform's own tables, `CREATE`, `ALTER`, `DROP`, `PRAGMA`, `ATTACH`, `VACUUM` or `ANALYZE`. A dependency's public views may be read.\n- `query-parameters`: a parameter has a name, such as `:id` or `$1`, or the values are not an array of the right length. `?1` is allowed.\n- `query-too-large`: over 102,400 bytes or 1,000 parameters.\n- `second-statement`: one call holds two statements.\n- `repeated-result-column`: two columns of the result have one name.\n- `required-column`: an insert leaves out a `NOT NULL` column that has no default, and that no scope fills in. A warning for `INSERT OR IGNORE` and `INSERT \u2026 SELECT`.\n- `scope-missing`: a module uses one of its owned tables without `db.scoped`, or a scope lacks the key of the table's owner.\n- `scope-unprovable`: on a scoped handle, an owned table is in a subquery, a `WITH`, a compound select, or a join by `USING`, `NATURAL`, `RIGHT` or `FULL`; or in `UPDATE \u2026 FROM`, `REPLACE`, `DO UPDATE`, or an insert without a column list and `VALUES`, or whose owner is an expression.\n- `quoted-name-is-string` (warning): a name in double quotes is no column's, so SQLite takes it for a string.\n- `query-may-be-refused` (warning): `json_each` or `json_tree`; or no column is read of a `WITH` table, or of a table named in upper case. Some workers take these for another owner's table.\n- `not-checked`: a statement is too costly to prepare. The others are still checked.\n\n## Example\n\n```js\n// A migration has renamed \"label\" to \"title\".\nconst shelves = await ctx.db.query(\"select label from app__shelves\");\n```\n\n## Notes\n\n- Statements are prepared, never run. They are found as P7 finds calls, and on any other receiver if their text names a table with an owner's prefix. Parameters and scopes are then not judged.\n- A text is checked if it is made of literals, `+`, templates, conditions and variables that are never assigned again. What a builder such as Kysely makes is not seen.\n- `skipped` counts the statements that are checked and those that are computed. It also counts those that need a migration which did not run, and those whose failure the code catches. None of these fails the report.\n- With `active` or `database`, the schema is the one that the database will really have. So the older code of a rollback is held to the later migrations, which the help names.\n- A table or a column that several statements miss is one finding."
  },
  {
    rule: "P7",
    title: "Calls",
    summary: "What the code names in its calls of the platform is in the manifest: templates, fragments, actions, services, events, hooks, jobs, secrets and storage keys.",
    text: "What the code names in its calls of the platform is in the manifest: templates, fragments, actions, services, events, hooks, jobs, secrets and storage keys.\n\n## Why\n\nThe worker looks a name up only when the call is made. A typo or a removed declaration deploys, and then answers 500 or 403 to whoever gets there first.\n\n## Faults\n\n- `no-such-template`: `render`, `pdf.render` or a realtime `fragment` names no template. Only `pdf.render` takes one that is no page or partial.\n- `unknown-fragment`: an action returns `fragments` that its page lacks.\n- `action-status`: an action returns a `status` other than 200, 400, 409 or 422.\n- `undeclared-action`: no owner declares the action of `authz.require`. A warning for `can` and `canBatch`, which are then false.\n- `undeclared-role`: a module assigns a role that is not in its `default_roles`.\n- `unknown-service`, `not-a-dependency`: the module is not installed or does not export the service, or the calling module does not depend on it.\n- `undeclared-event`, `undeclared-hook`: `events.emit` or `hooks.run` names what the caller does not declare.\n- `unknown-job`, `job-payload`: `jobs.enqueue` names no job of the caller's, or has no object as its payload.\n- `call-forbidden`: `jobs.list`, `retry` or `cancel` outside the module `jobs`.\n- `bad-storage-key`, `type-not-allowed`: a key does not start with its owner's name or is malformed, or a `contentType` is not in `storage.allowed_types`.\n- `bad-publish-topic`: the topic of `realtime.publish` is malformed.\n- `no-transaction`: `db.transaction` in an action, a job, an event listener or another transaction's handle.\n- `no-such-method`: `db.exec`, `db.batch` or `db.prepare`.\n- `unknown-scope-key`: `db.scoped` is given a key other than `user_id`, `org_id` or `session_id`.\n- `undeclared-secret` (warning): the owner's `permissions.secrets` lacks a member of `ctx.secrets`.\n- `unknown-parameter` (warning): no route that reaches the code has that member of `ctx.params`.\n- `never-called` (warning): nobody declares the event of a key of `on`, or the hook of a key of the app's `hooks`.\n\n## Example\n\n```js\nexport async function POST(ctx) {\n  await ctx.jobs.enqueue(\"reminder\", {}); // The job's name is \"remind\".\n}\n```\n\n## Notes\n\n- No code is run. `ctx` is followed from each handler through members, destructuring, variables that are never assigned again, object literals, wrappers, and the arguments and results of functions, across chunks. It is not followed through arrays, classes or `this`.\n- A name is checked if it is made of literals, `+`, templates, conditions and such variables. Nothing is said of a name that is computed or passed as an argument.\n- A call is a fault only if it fails for every handler that reaches it. One whose error is caught is none, nor is a secret, a parameter or a method that the code tests for.\n- A name that is missing in several places is one finding. Its `routes` are those that reach the first."
  },
  {
    rule: "P8",
    title: "The release",
    summary: "The artifact fits what is already deployed: the active deployment, and the database that it has left.",
    text: "The artifact fits what is already deployed: the active deployment, and the database that it has left.\n\n## Why\n\nThe worker knows each applied migration by its name and checksum, and does not start a deployment in which one has changed. And the active code goes on using the database: while the new migrations run, if activation then fails, and after a rollback.\n\n## Faults\n\n- `migration-changed`: a migration differs from the one that was applied under its name.\n- `breaks-active-code` (warning): a statement of the active deployment works now, and has a fault of P6 after this migration. Take two releases: first code that fits both schemas, then the migration.\n- `active-unreadable`: `active` cannot be read, or is no artifact that a worker would load.\n- `database-unreadable`: `database` is too large, is not SQLite, is damaged, or has no `renox__migrations`.\n\n## Notes\n\n- The rule needs `active` or `database`. If one cannot be read, the migrations are judged as if it had not been given.\n- The active deployment's statements are tried only if there is a new migration. Those that miss the same table or column are one finding, with all their `routes`."
  },
  {
    rule: "P9",
    title: "Links and forms",
    summary: "A route, a public file or the platform answers each link, form and htmx request in the templates, with its method.",
    text: 'A route, a public file or the platform answers each link, form and htmx request in the templates, with its method.\n\n## Why\n\nA template that compiles can still be a dead page. The router answers 404 to a link to a page that is gone, and to a form whose action the page lacks, before any code runs.\n\n## Faults\n\n- `no-route` (warning): nothing answers the path, so it is a 404.\n- `wrong-method` (warning): the path is answered, but not for this method.\n- `no-action` (warning): a POST goes to a page that lacks the action after `?/`, or names none where the page has no `default`.\n\n## Example\n\nA warning, on a page whose action is `book`:\n\n```text\n<form method="post" action="?/create">\n```\n\nCorrected:\n\n```text\n<form method="post" action="?/book">\n```\n\n## Notes\n\n- It reads `href`, `action` and `formaction` with their methods, and htmx\'s `hx-get`, `hx-post`, `hx-put`, `hx-patch`, `hx-delete`, `sse-connect` and `ws-connect`. P3 has the URLs of scripts, styles, images and media.\n- A segment that is one whole expression, as in `/trips/{{ trip.id }}`, stands for any value. Nothing is said of any other computed path, or of a computed action.\n- A relative URL, such as `?/book`, belongs to the pages that show it, through layouts and includes. It must work on each. Under a condition in a layout or a partial, one page is enough.\n- Nothing is said of a relative URL in a partial that no page includes, on the error or 404 page, or in an app that has a `<base>`.\n- A URL that several templates share is one finding, which counts them.'
  }
];

// js/catalogue.ts
var isOptionalText = (value) => typeof (value ?? "") === "string";
function isDetail(detail) {
  return typeof detail?.reason === "string" && [detail.rule, detail.path, detail.field].every(isOptionalText);
}
var RESPONSE_OPTIONS = {
  requestId: aString,
  accept: orNull(aString),
  displayName: orNull(aString),
  routeKind: oneOf("page", "function", "mcp"),
  jsonRpcId: orNull(["a string or a number", (value) => typeof value === "string" || Number.isFinite(value)]),
  retryAfter: aWholeNumber(0, 2 ** 32 - 1),
  wwwAuthenticate: aString,
  status: aWholeNumber(100, 599),
  details: [
    "an array of { reason, rule?, path?, field? } in strings",
    (value) => Array.isArray(value) && value.every(isDetail)
  ]
};
var A_FAILURE = [
  "{ error: code }, { collateral: code } or { noRoute: { method, accept } }",
  (value) => {
    if (!isRecord(value) || Object.keys(value).length !== 1) return false;
    const { error, collateral, noRoute } = value;
    const code2 = error ?? collateral;
    if (typeof code2 === "string") return errorInfo(code2) !== void 0;
    return isRecord(noRoute) && typeof noRoute.method === "string" && isOptionalText(noRoute.accept);
  }
];
function checkWithId(options, known) {
  check("options.requestId", checkOptions(options, known).requestId, aString);
  return options;
}
var toResponse = ({ status, headers, body }) => new Response(body, { status, headers });
function ruleNames() {
  return RULES.map(({ rule }) => rule);
}
function errorCodes() {
  return callJson((api) => api.errorCodes());
}
function errorInfo(code2) {
  check("code", code2, aString);
  const json = call((api) => api.errorInfo(code2));
  return json === void 0 ? void 0 : JSON.parse(json);
}
function explainId(id) {
  const quoted = `\`${id.toLowerCase()}\``;
  return RULES.flatMap((rule) => {
    const faults = rule.text.split(/^## /m).find((section) => section.startsWith("Faults")) ?? "";
    const items = faults.trim().split(/\n(?=- )/).filter((item2) => item2.split(":")[0]?.includes(quoted));
    return items.length > 0 ? [{ ...rule, text: items.join("\n") }] : [];
  });
}
function explain(ruleOrCode) {
  check("ruleOrCode", ruleOrCode, aString);
  const name = ruleOrCode.toUpperCase();
  const explanation = RULES.find(({ rule }) => rule === name);
  return explanation ? { ...explanation } : explainId(name)[0] ?? errorInfo(name);
}
function errorResponse(code2, options) {
  check("code", code2, aString);
  checkWithId(options, RESPONSE_OPTIONS);
  return toResponse(callJson((api) => api.errorResponse(code2, options)));
}
function notFoundResponse(options) {
  const { requestId, accept } = checkWithId(options, { requestId: aString, accept: orNull(aString) });
  return toResponse(callJson((api) => api.notFoundResponse(requestId, accept)));
}
function rejectionResponse(report, options) {
  const { requestId } = checkWithId(options, { requestId: aString });
  if (report?.code === null) throw new TypeError("report has no error code, so there is no rejection to answer with");
  check("report", report, [
    "a report with violations",
    () => typeof report?.code === "string" && Array.isArray(report.violations)
  ]);
  return toResponse(callJson((api) => api.rejectionResponse(String(report.code), report.violations, requestId)));
}
function errorPage(manifest, failure, options) {
  const { requestId } = checkWithId(options, { requestId: aString });
  check("manifest", manifest, ["a parsed manifest", isRecord]);
  check("failure", failure, A_FAILURE);
  const page = callJson(
    (api) => api.errorPage(Object.keys(manifest.templates ?? {}), failure, requestId)
  );
  return { ...page, fallback: toResponse(page.fallback) };
}

// js/format/amounts.ts
function grouped(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function size(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  const kibibytes = (bytes / 1024).toFixed(1);
  return Number(kibibytes) < 1024 ? `${kibibytes} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}
function total(items) {
  return items.reduce((sum, { omitted = 1 }) => sum + omitted, 0);
}

// js/format/escape.ts
var INVISIBLE = /(?!\u200C|\u200D|\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
var UNSAFE = new RegExp(String.raw`${INVISIBLE.source}|(?<=##(?:vso)?)\[`, "gu");
var escaped = (character) => character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
function visible(text) {
  return text.replace(UNSAFE, escaped);
}
function toJson(value) {
  return JSON.stringify(value, null, 2).replace(
    UNSAFE,
    (character) => character === "\n" ? character : escaped(character)
  );
}

// js/format/paint.ts
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 };
var plain = (text) => text;
var coloured = (text, ...styles) => `\x1B[${styles.map((style) => STYLES[style]).join(";")}m${text}\x1B[0m`;

// js/format/places.ts
function checkWhereabouts({ folder, tarball }) {
  if (folder !== void 0 && tarball !== void 0)
    throw new TypeError("options.folder and options.tarball exclude each other");
}
var nameOf = ({ name, folder, tarball }) => name ?? folder ?? tarball ?? "artifact";
function placeOfPath({ folder = ".", tarball }, path) {
  if (tarball !== void 0) return { file: tarball === "-" ? void 0 : tarball, isExact: false };
  const prefix = `${folder || "."}/`.replace(/\/\/$/, "/").replace(/^\.\//, "");
  return { file: path === void 0 ? folder : prefix + path, isExact: true };
}
function atSource(built, project = ".") {
  const { path: _, module, line, column, excerpt, span, source, ...rest } = built.finding;
  if (!source) return built;
  return { ...built, finding: { ...rest, ...source }, place: placeOfPath({ folder: project }, source.path), built };
}
function findingsOf(checked) {
  const placed = (severity) => (finding) => {
    const file = checked.fileOf?.(finding);
    const place = file === void 0 ? placeOfPath(checked, finding.path) : { file, isExact: true };
    const isExact = place.isExact && finding.module === void 0;
    return atSource({ severity, finding, place: { ...place, isExact } }, checked.project);
  };
  return [...checked.report.violations.map(placed("error")), ...checked.report.warnings.map(placed("warning"))];
}

// js/format/words.ts
var fieldOf = ({ rule, field }) => rule.startsWith("T") ? void 0 : field;
var MOMENTS = {
  upload: "at upload",
  activation: "at activation",
  request: "on a request"
};
function notesOf({ when, routes, help }) {
  const notes = Object.entries({ when: when && `fails ${MOMENTS[when]}`, routes: routes?.join(", "), help });
  return notes.filter((note) => Boolean(note[1]));
}
var reasonWithNotes = (finding) => [finding.reason, ...notesOf(finding).map(([label, text]) => `(${label}: ${text})`)].join(" ");
function location({ finding, place: { file, isExact } }) {
  const { path, module, line, column } = finding;
  const field = fieldOf(finding);
  const position = [isExact ? file : module ?? path, line, column].filter((part) => part !== void 0).join(":");
  return [position, field && `(${field})`, !isExact && file && (position ? `in ${file}` : file)].filter(Boolean).join(" ");
}
function describe({ finding, place }) {
  const { path, module, line } = finding;
  const inside = place.isExact || path === void 0 ? void 0 : [module ?? path, line].filter(Boolean).join(":");
  return [inside, fieldOf(finding), reasonWithNotes(finding)].filter(Boolean).join(": ");
}
function inRanges(skipped) {
  const runs = [];
  for (const rule of new Set(skipped.map(({ rule: rule2 }) => rule2))) {
    const run = runs.at(-1);
    const previous = `${rule[0]}${Number(rule.slice(1)) - 1}`;
    if (run?.at(-1) === previous) run.push(rule);
    else runs.push([rule]);
  }
  return runs.flatMap((run) => run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run).join(", ");
}
function byReason(skipped) {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))];
  return reasons.map((reason) => `skipped ${inRanges(skipped.filter((row) => row.reason === reason))}: ${reason}`);
}
function inOneLine(skipped) {
  const lines = byReason(skipped);
  return lines.length > 1 ? [`skipped, wholly or in part: ${inRanges(skipped)} (--format json says why)`] : lines;
}
function skippedLines({ ok, skipped, warnings }) {
  if (ok && warnings.length === 0) return inOneLine(skipped);
  const notAskedFor = skipped.filter(({ option }) => option !== void 0);
  const others = skipped.filter(({ option }) => option === void 0);
  return [...byReason(others), ...ok ? inOneLine(notAskedFor) : []];
}
function verdictOf({ ok, warnings }, denyWarnings) {
  if (!ok) return "invalid";
  return denyWarnings && warnings.length > 0 ? "refused" : "valid";
}
function tally(report, denyWarnings) {
  const violations = total(report.violations);
  const warnings = total(report.warnings);
  return [
    violations > 0 && counted(violations, "violation"),
    warnings > 0 && counted(warnings, denyWarnings ? "denied warning" : "warning"),
    report.fileCount > 0 && `${counted(report.fileCount, "file")}, ${size(report.sizeBytes)}`
  ].filter(Boolean).join(", ");
}

// js/format/text.ts
var COLOURS = { valid: "green", refused: "red", invalid: "red" };
function width(text) {
  if (!/[^ -~]/.test(text)) return text.length;
  const wide = text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu
  );
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "")].length + (wide?.length ?? 0);
}
var colourOf = ({ severity }) => severity === "error" ? "red" : "yellow";
function frame(placed, arrow, margin, paint) {
  const { line, excerpt, span } = placed.finding;
  const where = visible(location(placed));
  const lines = where ? [`${margin}${paint(arrow, "blue")} ${where}`] : [];
  if (excerpt === void 0 || !span) return lines;
  const characters = [...excerpt];
  const before = characters.slice(0, span.start).join("");
  const marked = characters.slice(span.start, span.start + span.length).join("");
  const carets = paint("^".repeat(Math.max(1, width(visible(marked)))), "bold", colourOf(placed));
  return [
    ...lines,
    `${paint(`${line} |`, "blue")} ${visible(excerpt)}`,
    `${paint(`${margin} |`, "blue")} ${" ".repeat(width(visible(before)))}${carets}`
  ];
}
function renderFinding(placed, paint) {
  const { severity, finding, built } = placed;
  const { rule, id, reason } = finding;
  const title = paint(`${severity} ${rule}`, "bold", colourOf(placed));
  const head = `${title} ${paint(`[${id}]`, "dim")} ${paint(visible(reason), "bold")}`;
  if (finding.omitted !== void 0) return head;
  const standIn = finding.excerpt === void 0 ? built : void 0;
  const margin = " ".repeat(String((standIn ?? placed).finding.line ?? 0).length);
  const notes = notesOf(finding);
  if (built && !standIn) notes.unshift(["built", location(built)]);
  return [
    head,
    ...frame(placed, "-->", margin, paint),
    ...standIn ? frame(standIn, ":::", margin, paint) : [],
    ...notes.map(([label, text]) => `${margin} ${paint(`= ${label}:`, "cyan")} ${visible(text)}`)
  ].join("\n");
}
function renderFindings(checked, paint) {
  return findingsOf(checked).map((placed) => `${renderFinding(placed, paint)}
`).join("\n");
}
function verdictLine(checked, paint, denyWarnings) {
  const verdict = verdictOf(checked.report, denyWarnings);
  const facts = tally(checked.report, denyWarnings);
  return `${paint(verdict, "bold", COLOURS[verdict])} ${visible(nameOf(checked))}${facts && `: ${facts}`}`;
}
function renderText(checked, paint, denyWarnings) {
  const { report } = checked;
  const [first] = report.violations;
  return [
    renderFindings(checked, paint),
    ...skippedLines(report).map((line) => paint(visible(line), "dim")),
    report.hash && `hash ${report.hash}`,
    verdictLine(checked, paint, denyWarnings),
    first && paint(`For what a rule asks and why: renox-artifact explain ${first.rule}`, "dim")
  ].filter(Boolean).join("\n");
}

// js/format/github.ts
var data = (text) => visible(text).replaceAll("%", "%25");
var property = (text) => data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
function annotation(severity, properties, text) {
  const given = Object.entries(properties).filter(([, value]) => value !== void 0);
  return `::${severity} ${given.map(([name, value]) => `${name}=${property(String(value))}`).join(",")}::${data(text)}`;
}
function renderGithub(checked, denyWarnings) {
  const annotations = findingsOf(checked).map((placed) => {
    const { severity, finding, place } = placed;
    const position = place.isExact ? { line: finding.line, col: finding.column } : {};
    const title = `${finding.rule} ${finding.id}`;
    const message2 = [location(placed), `${title}: ${reasonWithNotes(finding)}`].filter(Boolean).join(": ");
    return annotation(severity, { file: place.file, ...position, title }, message2);
  });
  return [...annotations, verdictLine(checked, plain, denyWarnings)].join("\n");
}

// js/format/markdown.ts
var MAX_LIST_LENGTH = 6e4;
function code(text) {
  const shown = visible(text);
  let fence = "`";
  while (shown.includes(fence)) fence += "`";
  return /^[` ]|[` ]$|^$/.test(shown) ? `${fence} ${shown} ${fence}` : fence + shown + fence;
}
function fitting(items, noun) {
  let length = 0;
  const shown = items.filter((item2) => {
    length += item2.length + 1;
    return length <= MAX_LIST_LENGTH;
  });
  const rest = items.length - shown.length;
  return [...shown, ...rest > 0 ? [`- and ${counted(rest, `more ${noun}`)}`] : []].join("\n");
}
function item(placed) {
  const { rule, id, reason, omitted } = placed.finding;
  const where = omitted === void 0 && location(placed);
  return [
    `- **${placed.severity}** ${code(`${rule} ${id}`)}${where ? ` at ${code(where)}` : ""}`,
    code(reason),
    ...notesOf(placed.finding).map(([label, text]) => `${label}: ${code(text)}`)
  ].join("\n  - ");
}
function renderMarkdown(checked, denyWarnings) {
  const { report } = checked;
  const skipped = skippedLines(report).map((line) => `- ${code(line)}`);
  return [
    `### ${code(nameOf(checked))} is ${verdictOf(report, denyWarnings)}`,
    [tally(report, denyWarnings), report.hash && `hash ${code(report.hash)}`].filter(Boolean).join(", "),
    fitting([...findingsOf(checked).map(item), ...skipped], "item")
  ].filter(Boolean).join("\n\n");
}

// js/format/diff.ts
var ALWAYS_FOLDED = ["code/", "public/"];
var MAX_FILES_NAMED = 5;
var LEVELS = [
  ["blocking", "Blocking", "red"],
  ["flagged", "Flagged for review", "yellow"],
  ["listed", "Changes", "blue"]
];
var isFile = ({ kind }) => kind.startsWith("file-");
var folderOf = ({ subject }) => subject.slice(0, subject.indexOf("/") + 1);
function folded(folder, files) {
  const counts = ["added", "changed", "removed"].flatMap((verb) => {
    const { length } = files.filter(({ kind }) => kind === `file-${verb}`);
    return length > 0 ? `${counted(length, "file")} ${verb}` : [];
  });
  const bytes = (side) => files.reduce((sum, file) => sum + Number(file[side] ?? 0), 0);
  const growth = bytes("after") - bytes("before");
  const effect = growth === 0 ? "the same size" : `${size(Math.abs(growth))} ${growth > 0 ? "more" : "less"}`;
  return `${folder} has ${counts.join(", ")} (${size(bytes("after"))} new or changed, ${effect} in all)`;
}
var isIndex = (file) => folderOf(file) === "" || file.subject === "migrations/checksums.json";
function fileLines({ changes }) {
  const named = new Set(changes.filter((change) => !isFile(change)).map(({ subject }) => subject));
  const files = changes.filter(isFile);
  const indexes = files.filter(isIndex).map(({ subject }) => subject);
  const others = files.filter((file) => !isIndex(file) && !named.has(file.subject));
  const byFolder = [...new Set(others.map(folderOf))].sort().flatMap((folder) => {
    const inside = others.filter((file) => folderOf(file) === folder);
    const isFolded = ALWAYS_FOLDED.includes(folder) || inside.length > MAX_FILES_NAMED;
    return isFolded ? folded(folder, inside) : inside.map(({ message: message2 }) => message2);
  });
  const repeated = files.length - indexes.length - others.length;
  const rest = repeated > 0 ? [...indexes, `${counted(repeated, "file")} named above`] : indexes;
  return rest.length > 0 ? [...byFolder, `also different: ${rest.join(", ")}`] : byFolder;
}
function lineOf({ message: message2, path }) {
  return path === void 0 || message2.includes(path) ? message2 : `${message2} (${path})`;
}
var changesAt = ({ changes }, level) => changes.filter((change) => change.level === level);
function sectionsOf(diff2) {
  const sections = LEVELS.map(([level, title, colour]) => {
    const lines = changesAt(diff2, level).filter((change) => !isFile(change)).map(lineOf);
    return { title, colour, lines: level === "listed" ? [...lines, ...fileLines(diff2)] : lines };
  });
  return sections.filter(({ lines }) => lines.length > 0);
}
var isRefused = ({ blocking, flagged }, denyFlagged) => blocking || denyFlagged && flagged;
function verdictOf2(diff2, denyFlagged, paint) {
  if (diff2.changes.length === 0) return "no changes";
  const counts = LEVELS.map(([level]) => `${grouped(total(changesAt(diff2, level)))} ${level}`);
  if (!isRefused(diff2, denyFlagged)) return `${paint("no blocking change", "bold")}: ${counts.slice(1).join(", ")}`;
  const verdict = diff2.blocking ? "blocked" : "refused, since flagged changes are denied";
  return `${paint(verdict, "bold", "red")}: ${counts.join(", ")}`;
}
function describeSide(side, showHash) {
  if (!side) return "none: this is a first deployment";
  return `${showHash(side.hash)}  ${counted(side.fileCount, "file")}, ${size(side.sizeBytes)}`;
}
function changesAsText(diff2, denyFlagged, paint) {
  return [
    `active ${describeSide(diff2.active, String)}
new    ${describeSide(diff2.next, String)}`,
    ...sectionsOf(diff2).map(
      ({ title, colour, lines }) => [paint(title, "bold", colour), ...lines.map((line) => `  - ${visible(line)}`)].join("\n")
    ),
    verdictOf2(diff2, denyFlagged, paint)
  ].join("\n\n");
}
function changesAsMarkdown(diff2, denyFlagged) {
  const short = (hash) => code(hash.slice(0, 12));
  const items = sectionsOf(diff2).flatMap(
    ({ title, lines }) => lines.map((line, index) => `${index === 0 ? `
#### ${title}

` : ""}- ${code(line)}`)
  );
  return [
    `### ${code(diff2.next.app)}: ${verdictOf2(diff2, denyFlagged, plain)}
`,
    `- Active: ${describeSide(diff2.active, short)}`,
    `- New: ${describeSide(diff2.next, short)}`,
    fitting(items, "line")
  ].filter(Boolean).join("\n");
}
var fileOf = ({ subject, path }) => path ?? (/^(migrations|policies)\//.test(subject) ? subject : "manifest.json");
function changesForGithub(diff2, denyFlagged, where) {
  const annotations = [...changesAt(diff2, "blocking"), ...changesAt(diff2, "flagged")].map((change) => {
    const severity = change.level === "blocking" || denyFlagged ? "error" : "warning";
    return annotation(severity, { file: placeOfPath(where, fileOf(change)).file, title: change.kind }, change.message);
  });
  return [...annotations, changesAsText(diff2, denyFlagged, plain)].join("\n");
}
var OPTIONS2 = {
  format: oneOf("text", "github", "markdown"),
  folder: aString,
  tarball: aString,
  color: aBoolean,
  denyFlagged: aBoolean
};
function isDiff(value) {
  const { blocking, changes, next } = value ?? {};
  return typeof blocking === "boolean" && Array.isArray(changes) && typeof next?.hash === "string";
}
function formatDiff(diff2, options) {
  check("diff", diff2, ["a diff", isDiff]);
  const { format = "text", color = false, denyFlagged = false, ...whereabouts } = checkOptions(options, OPTIONS2);
  checkWhereabouts(whereabouts);
  switch (format) {
    case "text":
      return changesAsText(diff2, denyFlagged, color ? coloured : plain);
    case "github":
      return changesForGithub(diff2, denyFlagged, whereabouts);
    case "markdown":
      return changesAsMarkdown(diff2, denyFlagged);
  }
}

// package.json
var version = "0.1.0";

// js/version.ts
var VERSION = version;

// js/format/sarif.ts
function message(text) {
  const plain2 = visible(text).replace(/[{}]/g, "$&$&");
  return { text: plain2.includes("](") ? plain2.replace(/[[\]\\]/g, "\\$&") : plain2 };
}
function uriOf(file) {
  const encoded = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  if (/^[a-z]:\//i.test(file)) return `file:///${encoded.replace("%3A", ":")}`;
  return file.startsWith("/") ? `file://${encoded}` : encoded;
}
function location2({ finding: { line, column, field }, place: { file = "stdin", isExact } }) {
  const region = isExact && line !== void 0 ? { startLine: line, startColumn: column } : { startLine: 1 };
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(file) }, region },
    logicalLocations: field === void 0 ? void 0 : [{ fullyQualifiedName: field }]
  };
}
function digest(text) {
  const step = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return toBytes(text).reduce(step, 0xcbf29ce484222325n).toString(16);
}
function fingerprinter() {
  const counts = /* @__PURE__ */ new Map();
  return ({ finding: { rule, id, path, field, excerpt }, place }) => {
    const identity = digest(JSON.stringify([rule, id, path, excerpt?.trim() ?? field]));
    const key = identity + place.file;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${identity}:${counts.get(key)}`;
  };
}
function descriptor(id) {
  const found = RULES.find(({ rule }) => rule === id);
  if (!found) return { id };
  const { title, summary, text } = found;
  return {
    id,
    shortDescription: message(title),
    fullDescription: message(summary),
    help: { ...message(summary), markdown: text }
  };
}
function renderSarif(all, isComplete) {
  const findings = all.flatMap(findingsOf);
  const rules = [...new Set(findings.map(({ finding }) => finding.rule))];
  const skipped = all.flatMap(
    (checked) => checked.report.skipped.map(({ rule, reason }) => ({
      level: "note",
      message: message(`${nameOf(checked)}: skipped ${rule}: ${reason}`)
    }))
  );
  const fingerprint = fingerprinter();
  const run = {
    tool: { driver: { name: "renox-artifact", version: VERSION, rules: rules.map(descriptor) } },
    invocations: [{ executionSuccessful: isComplete, toolExecutionNotifications: skipped }],
    columnKind: "unicodeCodePoints",
    results: findings.map((placed) => ({
      ruleId: placed.finding.rule,
      ruleIndex: rules.indexOf(placed.finding.rule),
      level: placed.severity,
      message: message(describe(placed)),
      locations: [location2(placed)],
      relatedLocations: placed.built && [{ ...location2(placed.built), message: message("as built") }],
      // Not `primaryLocationLineHash`: GitHub's upload action computes that itself, and warns of one that differs.
      partialFingerprints: { "renoxFinding/v1": fingerprint(placed) },
      properties: { id: placed.finding.id, when: placed.finding.when, routes: placed.finding.routes }
    }))
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

// js/format/report.ts
var REPORT_FORMATS = ["text", "sarif", "github", "markdown"];
var OPTIONS3 = {
  format: oneOf(...REPORT_FORMATS),
  name: aString,
  folder: aString,
  tarball: aString,
  fileOf: ["a function", (value) => typeof value === "function"],
  project: aString,
  color: aBoolean,
  denyWarnings: aBoolean
};
function isReport(value) {
  const { ok, violations, warnings, skipped } = value ?? {};
  return typeof ok === "boolean" && [violations, warnings, skipped].every(Array.isArray);
}
function formatReport(report, options) {
  check("report", report, ["a report", isReport]);
  const { format = "text", color = false, denyWarnings = false, ...whereabouts } = checkOptions(options, OPTIONS3);
  checkWhereabouts(whereabouts);
  const checked = { ...whereabouts, report };
  switch (format) {
    case "text":
      return renderText(checked, color ? coloured : plain, denyWarnings);
    case "sarif":
      return renderSarif([checked], true);
    case "github":
      return renderGithub(checked, denyWarnings);
    case "markdown":
      return renderMarkdown(checked, denyWarnings);
  }
}

// js/init.ts
var WASM = [
  "a URL, a Response, bytes or a WebAssembly.Module",
  (value) => typeof value === "string" || ArrayBuffer.isView(value) || [URL, Response, Promise, ArrayBuffer, WebAssembly.Module].some((type) => value instanceof type)
];
async function init(options) {
  const { cedar, wasm, cedarWasm, preflightWasm } = checkOptions(options, {
    cedar: aBoolean,
    wasm: WASM,
    cedarWasm: WASM,
    preflightWasm: WASM
  });
  setSource("engine", wasm);
  setSource("cedar", cedarWasm);
  setSource("preflight", preflightWasm);
  await Promise.all([load("engine"), cedar && load("cedar")]);
}

// js/inspect.ts
async function inspect(input, options) {
  const { tier, contract } = checkOptions(options, { tier: aTier, ...CONTRACT_OPTIONS, ...READ_OPTIONS });
  const source = await readShallow(input, options);
  return callJson((api) => api.inspect(source, toRequest({ tier, contract })));
}
async function listing(input, options) {
  const source = await readShallow(input, checkOptions(options, READ_OPTIONS));
  return call((api) => api.listing(source));
}
async function cedarSchema(input, options) {
  const request = toRequest({ contract: checkOptions(options, { ...CONTRACT_OPTIONS, ...READ_OPTIONS }).contract });
  const source = await read(input, request, "deep", options);
  return callAsync((api) => api.cedarSchema(source, request));
}

// js/pack.ts
var MAX_COPYING_MS = 8;
function pack(files, options) {
  const { gzip = false } = checkOptions(options, { gzip: aBoolean });
  const source = fromFiles(files);
  return call((api) => api.pack(source, gzip));
}
async function unpack(input, options) {
  const request = toRequest(options);
  if (!(isTarball(input) || input instanceof Folder || input instanceof Artifact))
    throw misuse("input", `a tarball (${TARBALL_FORMS}), a Folder or an opened artifact`, input);
  const reading = read(input, request, "all", options);
  if (Object.entries(options ?? {}).some(([name, value]) => value !== void 0 && !(name in READ_OPTIONS))) {
    const report = await validateSource(reading, request, options);
    if (!report.ok) throw new RejectedError(report);
  }
  const source = await reading;
  if (!source.isAccepted) call((api) => api.requireNamedHash(source));
  const files = source.toMap();
  if (input instanceof Artifact) {
    const pace = new Pace(options ?? {}, void 0, MAX_COPYING_MS);
    for (const [path, bytes] of files) {
      const copy = new Uint8Array(bytes.length);
      files.set(path, copy);
      for (const step of copySteps(bytes, copy)) {
        step();
        await pace.breathe();
      }
    }
  }
  return files;
}

// js/seal.ts
function contentHash(files) {
  const source = unwrap(files) ?? fromFiles(files).hashAll();
  return call((api) => api.contentHash(source));
}
function seal(files, options) {
  const request = toSealRequest(options);
  call((api) => api.checkRequest(request));
  return sealSource(admit(fromFiles(files)).hashAll(), request);
}
function toSealRequest(options) {
  const { recordExports, ...others } = checkOptions(options, { ...OPTIONS, recordExports: aBoolean });
  return { ...toRequest(others), recordExports };
}
function sealSource(source, request) {
  const [indexes = "", ...reportParts] = call((api) => api.seal(source, request));
  const sealed = source.toMap();
  for (const [path, text] of JSON.parse(indexes)) {
    if (text === null) sealed.delete(path);
    else sealed.set(path, toBytes(text));
  }
  const report = toReport(reportParts);
  return { hash: String(report.hash), files: sealed, report };
}

// js/serving.ts
function hold(create) {
  let held = resident.call((api, instance) => ({ object: create(api), instance }));
  return {
    ask(question) {
      if (!held) throw new TypeError("this object has been freed");
      const { object, instance } = held;
      return JSON.parse(instance.call(() => question(object)));
    },
    free() {
      held?.instance.release(held.object);
      held = void 0;
    }
  };
}
function checkRequestLine(method, url) {
  check("method", method, aString);
  check("url", url, aString);
}
function header(headers, name) {
  if (typeof headers.get === "function") return headers.get(name) ?? void 0;
  const value = Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  return Array.isArray(value) ? value.join(", ") : typeof value === "string" ? value : void 0;
}
function createRouter(manifest, options) {
  const request = toRequest(checkOptions(options, CONTRACT_OPTIONS));
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  const { ask, free } = hold((api) => new api.Router(bytes, request));
  const isParsed = typeof manifest === "object" && "routes" in manifest;
  const routes = [...(isParsed ? manifest : JSON.parse(new TextDecoder().decode(bytes))).routes];
  return {
    match(method, url) {
      checkRequestLine(method, url);
      const decision = ask((router) => router.decide(method, url));
      return decision.route === void 0 ? decision : { ...decision, route: routes[decision.route] };
    },
    fragment(route, headers) {
      check("route", route, ["a route of the manifest", () => typeof route?.kind === "string"]);
      check("headers", headers, ["Headers or an object", (value) => typeof value === "object" && value !== null]);
      if (route.kind !== "page") return null;
      const [page, request2, target] = [String(route.path), header(headers, "hx-request"), header(headers, "hx-target")];
      return ask((router) => router.fragment(page, request2, target));
    },
    free
  };
}
function createPublicIndex(json) {
  const bytes = toJsonBytes("public-manifest", json, "json");
  const { ask, free } = hold((api) => new api.PublicIndex(bytes));
  return {
    lookup(method, url) {
      checkRequestLine(method, url);
      return ask((index) => index.lookup(method, url));
    },
    free
  };
}
function createHostTable(json) {
  const bytes = toJsonBytes("route-table", json, "json");
  const { ask, free } = hold((api) => new api.HostTable(bytes));
  return {
    resolve(host, sni = null) {
      check("host", host, aString);
      check("sni", sni, orNull(aString));
      return ask((table) => table.resolve(host, sni));
    },
    free
  };
}
function effectiveSettings(manifest, options) {
  const given = checkOptions(options, { tier: aTier, nonce: aString, tls: aBoolean, ...CONTRACT_OPTIONS });
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  return callJson(
    (api) => api.effectiveSettings(bytes, toRequest({ contract: given.contract }), {
      tier: given.tier ?? "paid",
      nonce: given.nonce,
      tls: given.tls ?? true
    })
  );
}
export {
  EngineError,
  Folder,
  RejectedError,
  cedarSchema,
  contentHash,
  createHostTable,
  createPublicIndex,
  createRouter,
  diff,
  effectiveSettings,
  errorCodes,
  errorInfo,
  errorPage,
  errorResponse,
  explain,
  formatDiff,
  formatReport,
  init,
  inspect,
  listing,
  notFoundResponse,
  open,
  pack,
  rejectionResponse,
  ruleNames,
  seal,
  unpack,
  validate,
  validateDocument,
  validateSync
};
