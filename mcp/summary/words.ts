/** What the parts of the summary share. */

/** As many as fit in `room` characters, and a count of the rest. */
export function listed(parts: readonly string[], room: number, separator: string = ", "): string {
  let used = 0;
  const shown = parts.map((part) => part.slice(0, room / 2))
    .filter((part) => (used += part.length + separator.length) <= room);
  if (shown.length < parts.length) shown.push(`and ${parts.length - shown.length} more`);
  return shown.join(separator) || "none";
}

export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
