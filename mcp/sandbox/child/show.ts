const FRAMES_SHOWN = 4;

/** A value as the agent reads it: text as it is, and the rest as JSON wherever JSON can hold it. */
export function show(value: unknown): string {
  if (typeof value === "string") return value;
  if (value instanceof Error) return showError(value);
  if (typeof value !== "object") return Deno.inspect(value);
  try {
    return JSON.stringify(value, asJson);
  } catch {
    return Deno.inspect(value, { depth: 3, breakLength: Infinity });
  }
}

function asJson(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  if (typeof value === "function") return "[function]";
  if (value instanceof Promise) return "[a promise: await it]";
  if (value instanceof Error || value instanceof RegExp || typeof value === "bigint") return String(value);
  return value;
}

/** Only the frames in the agent's own code are of use to it. */
function showError(error: Error): string {
  const frames = [...String(error.stack).matchAll(/\b(snippet-\d+|[\w/-]+\.ts), <anonymous>:(\d+)/g)].slice(
    0,
    FRAMES_SHOWN,
  );
  const isGuess = /^(sdk|state|events)\.\w+ is not a function/.test(error.message);
  const heading = `${error}${isGuess ? ". help() lists what there is." : ""}`;
  return [heading, ...frames.map(([, snippet, line]) => `  at line ${line} of ${snippet}`)].join("\n");
}
