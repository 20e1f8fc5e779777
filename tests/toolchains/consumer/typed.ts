import { type Manifest, RejectedError, type Report, validate } from "@renox/artifact";
import { openPath, validatePath } from "@renox/artifact/node";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";

export async function manifestOf(path: string): Promise<Manifest | null> {
  const report: Report = await validate(await openPath(path), { tier: "paid", signal: AbortSignal.timeout(1000) });
  if (!report.ok) throw new RejectedError(await validatePath(new URL("file:///dist")));
  await validate(new Blob([]).stream());
  await createPool({ threads: 2 }).validate(new Response(), { tier: "free" });
  (await preflight(new Request("file:///"), { allow: [] })) satisfies Report;
  await validate({ "manifest.json": Buffer.from("{}") });
  // @ts-expect-error There is no such tier.
  await validate(new Map(), { tier: "gold" });
  // @ts-expect-error The hash may be null.
  report.hash.length;
  return report.manifest;
}
