/** Keeps a map that has just grown by one within `limit`. It forgets the key that was added first. */
export function keepWithin(map: Map<unknown, unknown>, limit: number): void {
  if (map.size > limit) map.delete(map.keys().next().value);
}
