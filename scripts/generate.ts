// `npm run generate`: rewrites the sources and the pages that follow from schemas/ and from the Rust sources.

import { writeDocumentTypes } from "./generate/document-types.ts";
import { readFacts } from "./generate/facts.ts";
import { writeLimitsPage } from "./generate/limits-page.ts";
import { writeErrorsPage, writeRulesPage } from "./generate/reference-pages.ts";
import { writeLatestSchema } from "./generate/schemas.ts";
import { writeExplanations, writeNames, writeResultTypes } from "./generate/sources.ts";

export async function generate(): Promise<void> {
  writeLatestSchema();
  await writeDocumentTypes();
  const facts = readFacts();
  for (const write of [writeNames, writeResultTypes, writeExplanations]) write(facts);
  for (const write of [writeRulesPage, writeErrorsPage, writeLimitsPage]) write(facts);
}

if (import.meta.main) await generate();
