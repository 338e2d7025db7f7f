/**
 * `JSON.parse` for what others wrote. An object with a key `toString` throws a TypeError wherever it meets a text
 * or a number, even within zod's checks of length, so it is refused here as no JSON is.
 */
export function parseJson(text: string): ReturnType<typeof JSON.parse> {
  // A reviver is slow, and a key can be spelt in only these ways.
  if (!/toString|\\u00[567]/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (key, value) => {
    if (key === "toString") throw new SyntaxError("No key may be named toString");
    return value;
  });
}
