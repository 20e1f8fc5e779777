import type { Report } from "../types.ts";

/** The engine hands over a report and its manifest's text apart. */
export function toReport([report = "", manifest]: string[]): Report {
  return { ...JSON.parse(report), manifest: manifest === undefined ? null : JSON.parse(manifest) };
}

export function toParts({ manifest, ...report }: Report): string[] {
  return [report, ...(manifest === null ? [] : [manifest])].map((part) => JSON.stringify(part));
}
