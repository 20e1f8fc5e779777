export function saveLabel(ctx, { id, customer_details: customer }) {
  return ctx.storage.put(`labels/${id}.txt`, `${customer.name}\n${customer.address.line1}\n`);
}
