import { callJson } from "../../engine/engine.ts";
import { RejectedError } from "../../errors.ts";
import { type Artifact, unwrap } from "../../input/artifact.ts";
import type { Folder } from "../../input/folder.ts";
import { listFolder } from "../../input/read-folder.ts";
import { Source } from "../../input/source.ts";
import { masked } from "../../masked.ts";
import type { Sizes } from "../protocol.ts";

function measure(source: Source): Sizes {
  const files = source.paths.map((path, index) => ({ path, size: source.sizes[index] ?? 0 }));
  return masked({ ...callJson<Omit<Sizes, "files">>((api) => api.sizes(source)), files });
}

export function sizesOfArtifact(artifact: Artifact): Sizes | null {
  const source = unwrap(artifact);
  return source ? measure(source) : null;
}

/** For a folder that is too large to be read. One may be too large to be listed, too. */
export function sizesOfFolder(folder: Folder): Sizes | null {
  try {
    const { files, origin } = listFolder(folder);
    const paths = files.map(({ path }) => path);
    const sizes = files.map(({ size }) => size);
    return measure(new Source(paths, sizes, [], origin));
  } catch (error) {
    if (error instanceof RejectedError) return null;
    throw error;
  }
}
