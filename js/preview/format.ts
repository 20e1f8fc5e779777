import { size as sizeToTenths } from "../format/amounts.ts";

export { counted, grouped, total } from "../format/amounts.ts";

/** Why a file of the preview's own does not arrive. */
export const UNSERVED = "the server that this page came from has stopped, or does not serve it";

export function size(bytes: number): string {
  return sizeToTenths(bytes).replace(".0 ", " ");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
