/** `blocking`: the deployment would not start. `flagged`: a person should look. `listed`: for the record. */
export type ChangeLevel = "blocking" | "flagged" | "listed";
/** A stable name for a kind of change. One kind can have either level: a host that was already allowed is only listed. */
export type ChangeKind = "migration-changed" | "migration-missing" | "migration-renamed" | "migration-out-of-order" | "migration-added" | "app-renamed" | "setting-changed" | "network-added" | "network-removed" | "secret-added" | "secret-removed" | "module-added" | "module-removed" | "module-version-changed" | "module-changed" | "module-permission-added" | "module-permission-removed" | "csp-loosened" | "csp-changed" | "cors-loosened" | "cors-changed" | "headers-loosened" | "headers-changed" | "guard-added" | "guard-removed" | "guard-changed" | "confirmation-removed" | "ratelimit-added" | "ratelimit-removed" | "ratelimit-changed" | "policy-added" | "policy-removed" | "policy-changed" | "authz-changed" | "override-added" | "override-removed" | "override-drifted" | "route-added" | "route-removed" | "route-changed" | "job-added" | "job-removed" | "job-changed" | "tool-added" | "tool-removed" | "tool-changed" | "file-added" | "file-removed" | "file-changed";
export interface Change {
    level: ChangeLevel;
    kind: ChangeKind;
    /** What changed: a path, a route, a host, a module, a setting. It is the user's text: escape it before you show it. */
    subject: string;
    /** The whole change in one line, subject included. */
    message: string;
    /** The active deployment's value. For a `file-*` change, the size in bytes. */
    before?: string | number;
    /** The new deployment's value. */
    after?: string | number;
}
/** One of the two deployments. */
export interface DiffSide {
    hash: string;
    /** `app.name`. */
    app: string;
    fileCount: number;
    sizeBytes: number;
    /** The bytes under `code/`. */
    codeBytes: number;
}
/** What a deploy will change. Plain JSON data. */
export interface Diff {
    /** Whether any change is blocking. */
    blocking: boolean;
    /** Whether any change is flagged. */
    flagged: boolean;
    active: DiffSide;
    next: DiffSide;
    /** Blocking, then flagged, then listed. New migrations are in the order they will run, and files come last. */
    changes: Change[];
}
