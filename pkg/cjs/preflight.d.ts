import type { ArtifactReport, Input, PreflightOptions } from "./types.js";
export type { PreflightOptions };
/**
 * Says whether an artifact will deploy and serve: `validate`'s report, with what the control plane would refuse and
 * what the worker's own engines make of the code, the templates and the migrations. None of the artifact's code is run.
 *
 * A bad artifact gives a report. Only misuse, an aborted signal, a failing stream or a fault of the engine rejects.
 */
export declare function preflight(input: Input, options?: PreflightOptions): Promise<ArtifactReport>;
