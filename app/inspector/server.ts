/** The inspector over HTTP: its page for anyone on this machine, and its data for the operator. */
import { readdirSync, readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { extname, join } from "node:path";
import { z } from "zod";
import type { Geography } from "../../data/client/geography.ts";
import { secretsMatch } from "../../lib/crypto.ts";
import { bearerOf, bodyLimit, type HttpServer, Router, serveHttp } from "../../lib/http.ts";
import { keepWithin } from "../../lib/maps.ts";
import { type InspectorAccess, PAGE_FOLDER } from "./access.ts";
import { TILE_PIXELS, TILE_SCALES } from "./page/contract.ts";
import { drawLand } from "./land.ts";
import type { Brains } from "./realm_watcher.ts";
import type { Scene } from "./scene.ts";

export interface InspectorOptions extends InspectorAccess {
  readonly geography: Geography;
  /** The page opens on the first. */
  scenes(): readonly Scene[];
  /** Bots in another process report what they have decided. */
  onBrains?(brains: Brains): void;
}

const HEADERS = {
  "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
    "require-trusted-types-for 'script'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};
const MEDIA_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".ts": "text/javascript",
};
export const MAX_BRAINS_BYTES = 4 * 2 ** 20;
const KEPT_PICTURES = 1000;
const MAX_MAP_ID = 9999;
/** From the middle of a map to its edge, at the finest scale. */
const MAX_TILES = 300;

const tileIndex = z.coerce.number().int().min(-MAX_TILES).max(MAX_TILES);
const FRAME_QUERY = z.object({
  scene: z.string().optional(),
  t: z.coerce.number().optional(),
  character: z.string().optional(),
});
const LAND_QUERY = z.object({
  map: z.coerce.number().int().min(0).max(MAX_MAP_ID),
  scale: z.coerce.number().pipe(z.literal(TILE_SCALES)),
  row: tileIndex,
  column: tileIndex,
});
const BRAINS = z.record(
  z.string(),
  z.record(z.string(), z.object({ what: z.string(), why: z.string(), since: z.number() })),
);

export function serveInspector(
  { address, secret, geography, scenes, onBrains }: InspectorOptions,
): HttpServer {
  const app = new Router(), pictures = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

  function pictureOf({ map, scale, row, column }: z.output<typeof LAND_QUERY>): Promise<BodyInit> {
    const key = [map, scale, row, column].join(), pixels = TILE_PIXELS, yards = scale * pixels;
    if (!pictures.has(key)) {
      const square = { north: -row * yards, west: -column * yards, pixels, yardsPerPixel: scale };
      pictures.set(key, drawLand(geography.map(map), square));
      keepWithin(pictures, KEPT_PICTURES);
    }
    return pictures.get(key)!;
  }

  app.use(async (context, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  });
  for (const [path, { type, text }] of readPage()) {
    app.get(path, () => new Response(text, { headers: { "content-type": `${type}; charset=utf-8` } }));
  }
  app.use("/api/*", async ({ req }, next) => {
    if (secretsMatch(bearerOf(req.raw), secret)) return await next();
    return refusal(401, "Send the operator's secret as `Authorization: Bearer SECRET`.");
  });
  app.get("/api/scenes", () => Response.json(scenes().map(({ info }) => info)));
  app.get("/api/frame", ({ req }) => {
    const { scene: id, t, character } = FRAME_QUERY.parse(req.query());
    const scene = scenes().find(({ info }) => id === undefined || info.id === id);
    return scene ? Response.json(scene.frame(t, character)) : refusal(404, "There is no such scene.");
  });
  app.get("/api/land", async ({ req }) => {
    const picture = await pictureOf(LAND_QUERY.parse(req.query()));
    return new Response(picture, { headers: { "content-type": "image/png" } });
  });
  if (onBrains) {
    const onError = (): Response => refusal(413, `Send at most ${MAX_BRAINS_BYTES} bytes.`);
    app.put("/api/brains", bodyLimit({ maxSize: MAX_BRAINS_BYTES, onError }), async ({ req }) => {
      onBrains(BRAINS.parse(await req.json().catch(() => undefined)));
      return Response.json({});
    });
  }
  app.notFound(() => refusal(404, "docs/inspector.md lists the routes."));
  app.onError((error) => {
    if (error instanceof z.ZodError) return refusal(400, z.prettifyError(error));
    throw error;
  });
  return serveHttp(address, (request) => app.fetch(request));
}

function refusal(status: number, hint: string): Response {
  return Response.json({ hint }, { status });
}

/** By path. Scripts lose their types here, which is all the building that they need. */
function readPage(): Map<string, { type: string; text: string }> {
  const files = readdirSync(PAGE_FOLDER).filter((name) => extname(name) in MEDIA_TYPES);
  return new Map(files.map((name) => {
    const source = readFileSync(join(PAGE_FOLDER, name), "utf8"), extension = extname(name);
    const text = extension === ".ts" ? stripTypeScriptTypes(source, { mode: "transform" }) : source;
    return [name === "index.html" ? "/" : `/${name}`, { type: MEDIA_TYPES[extension], text }];
  }));
}
