/** What is the same for every visitor. It is imported, so the portal reads no file. */
import { sha256 } from "../../lib/crypto.ts";
import { ADDON } from "./addon.ts";
import icon from "./assets/icon.svg" with { type: "text" };
import base from "./assets/base.css" with { type: "text" };
import forms from "./assets/forms.css" with { type: "text" };
import pages from "./assets/pages.css" with { type: "text" };
import valley from "./assets/valley.svg" with { type: "text" };

export interface Asset {
  readonly path: string;
  respond(): Response | Promise<Response>;
}

/** Its path changes with its text, so a browser may keep it for good. */
function lasting(name: string, type: string, text: string): Asset {
  const headers = {
    "content-type": `${type}; charset=utf-8`,
    "cache-control": "max-age=31536000, immutable",
  };
  return {
    path: `/assets/${sha256(text).toHex().slice(0, 8)}/${name}`,
    respond: () => new Response(text, { headers }),
  };
}

export const STYLE: Asset = lasting("style.css", "text/css", [base, forms, pages].join("\n"));
export const ICON: Asset = lasting("icon.svg", "image/svg+xml", icon);
export const VALLEY: Asset = lasting("valley.svg", "image/svg+xml", valley);

export const ASSETS: readonly Asset[] = [STYLE, ICON, VALLEY, ADDON];
