/** Splits a stream into lines. One longer than `maxChars` comes in pieces, so that memory is bounded. */
export async function* linesOf(
  stream: ReadableStream<BufferSource>,
  maxChars: number,
): AsyncGenerator<string> {
  let partial = "";
  for await (const chunk of stream.pipeThrough(new TextDecoderStream())) {
    const lines = (partial + chunk).split("\n");
    partial = lines[lines.length - 1].length > maxChars ? "" : lines.pop() ?? "";
    yield* lines.filter(Boolean);
  }
}
