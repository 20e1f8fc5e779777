import { photoKey } from "../../chunks/photo-key.js";

export async function POST(request, ctx) {
  const key = photoKey();
  await ctx.storage.put(key, request.body);
  return Response.json({ key }, { status: 201 });
}
