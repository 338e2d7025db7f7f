/** Chromium, for the tests of pages. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { skipUnless } from "./needs.ts";

const executablePath = (Deno.env.get("PATH") ?? "").split(delimiter).map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export const needsChromium: { ignore: boolean } = { ignore: skipUnless(executablePath !== undefined) };

export interface Tab extends AsyncDisposable {
  readonly page: Page;
  /** Uncaught errors, and all that the console calls one, such as a breach of the page's policy. */
  readonly errors: string[];
}

export async function openTab(): Promise<Tab> {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const page = await browser.newPage({ viewport: { width: 1360, height: 800 } }), errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, errors, [Symbol.asyncDispose]: () => browser.close() };
}
