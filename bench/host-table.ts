/** A valid route table as JSON text. */
export function hostTable(count: number): string {
  const entries = Array.from({ length: count }, (_, index) => ({
    hostname: `app${index}.example.com`,
    tenant_id: `t${index}`,
    deployment_hash: index.toString(16).padStart(64, "0"),
    status: "active",
    updated_at: 1_700_000_000_000,
  }));
  return JSON.stringify({ version: 0, entries });
}
