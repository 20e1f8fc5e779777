export const provider = "stripe";

export async function POST(request, ctx) {
  const event = await ctx.webhooks.verify(request);
  if (event.type === "checkout.session.completed") await ctx.services.labels.saveLabel(event.data.object);
  return new Response(null, { status: 204 });
}
