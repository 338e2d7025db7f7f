/** The name that a table of codes gives to one, or the number itself where it has none. */
export function codeName(codes: Readonly<Record<string, number>>, code: number): string {
  return Object.keys(codes).find((name) => codes[name] === code) ?? String(code);
}

/** The same as it is read: `NIGHT_ELF` is `night elf`. */
export function codeWords(codes: Readonly<Record<string, number>>, code: number): string {
  return codeName(codes, code).toLowerCase().replaceAll("_", " ");
}
