export function findMember() {
  return null;
}
