// `npm run generate`: rewrites the sources and the pages that follow from other sources.

import { writeDocumentTypes } from "./generate/document-types.ts";
import { writeLatestSchema } from "./generate/schemas.ts";

writeLatestSchema();
await writeDocumentTypes();
