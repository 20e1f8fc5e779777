import { brief, preflights, verdicts } from "./verdicts.js";

/** Uses every entry, however it was loaded. The project's folder is the first argument. */
export async function useOnServer({ main, node, pool, preflight, preview, schema }) {
  const project = process.argv[2];
  // Never closed, since an idle pool lets the process end.
  const threads = pool.createPool();
  return {
    // First, so that no async call has loaded anything.
    validateSync: await verdicts(main.validateSync),
    validate: await verdicts(main.validate),
    validatePath: brief(await node.validatePath(`${project}/bad-policy`)),
    opened: brief(await main.validate(await node.openPath(`${project}/valid`))),
    isRejectedError: await node.readFiles(`${project}/linked`).catch((error) => error instanceof main.RejectedError),
    preflight: await preflights(preflight.preflight),
    pool: await preflights(threads.preflight),
    isPoolRejectedError: await threads.diff({}, {}).catch((error) => error instanceof main.RejectedError),
    attributes: preview.RenoxArtifactPreview.observedAttributes,
    schema: schema.$schema,
  };
}
