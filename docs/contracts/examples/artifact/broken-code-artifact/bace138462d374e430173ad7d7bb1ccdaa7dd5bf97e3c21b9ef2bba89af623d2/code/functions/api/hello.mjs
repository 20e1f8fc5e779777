export function GET(request) {
  const name = new URL(request.url).searchParams.get("name") ?? "world";
  return Response.json({ greeting: `Hello, ${name}` });
}
