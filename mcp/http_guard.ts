/** What a request to an MCP server passes first. It knows nothing of the server, so a process of its own can run it. */
import { secretsMatch } from "../lib/crypto.ts";
import { bearerOf, bodyLimit, type Handler, isFromBrowser, Router } from "../lib/http.ts";

const MCP_PATH = "/mcp";
export const MAX_BODY_BYTES = 2 ** 20;

/** Only a POST that carries the secret as `Authorization: Bearer SECRET` gets as far as `answer`. */
export function guardedBy(secret: string, answer: Handler): Handler {
  const app = new Router();
  app.use(async (context, next) => {
    if (isFromBrowser(context.req.raw)) return context.text("Web pages may not use this server.", 403);
    if (secretsMatch(bearerOf(context.req.raw), secret)) return await next();
    return context.text("Send the secret as `Authorization: Bearer SECRET`.", 401);
  });
  app.post(MCP_PATH, bodyLimit({ maxSize: MAX_BODY_BYTES }), ({ req }) => answer(req.raw));
  app.all(
    MCP_PATH,
    (context) => context.text("This server sends nothing unasked: use POST.", 405, { allow: "POST" }),
  );
  return (request) => app.fetch(request);
}
