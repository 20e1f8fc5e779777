import { locate } from "./locate.ts";
import type { Platform } from "./platform.ts";

export const platform: Platform = { locate };
