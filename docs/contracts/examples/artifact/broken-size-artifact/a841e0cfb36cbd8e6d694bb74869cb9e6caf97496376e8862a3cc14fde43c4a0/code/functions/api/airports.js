const cities = { DXB: "Dubai", LIS: "Lisbon" };

export function GET() {
  return Response.json(cities);
}
