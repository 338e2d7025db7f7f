/** The launcher's side of a lab: it starts the process, and drives it over HTTP as any harness would. */
import { randomSecret } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import type { LogLevel } from "../../lib/log.ts";
import type { Address } from "../../lib/net/network.ts";
import { formatAddress, LOOPBACK } from "../addresses.ts";
import { type ContentKind, contentOptions } from "../content/choice.ts";
import type { InspectorAccess } from "../inspector/access.ts";
import type { Prepared } from "../jobs.ts";
import { Child } from "../process/child.ts";
import { withDatabase } from "../realm/database.ts";
import { makeFolder } from "../realm/files.ts";
import { freePort } from "../realm/ports.ts";
import type { Setup } from "../settings/load.ts";
import { currentRules } from "./fingerprints.ts";
import type { GroundSource } from "./ground.ts";

/** The lab's tasks are set in the starter valley, so imported content must be asked for. */
export function labContent({ settings }: Setup): ContentKind {
  return settings.realm.content === "imported" ? "imported" : "starter";
}

/** The database, where the content needs one, runs until `work` has settled. */
export function withGround<T>(
  setup: Setup,
  wanted: ContentKind,
  work: (source: GroundSource) => Promise<T>,
): Promise<T> {
  const prepare = async (databaseUrl?: string): Promise<T> => {
    const job = { content: { ...contentOptions(setup), wanted }, databaseUrl };
    const [prepared, rules] = await Promise.all([
      new Child("prepare", job, { logLevel: setup.settings.log.level }).go() as Promise<Required<Prepared>>,
      currentRules(),
    ]);
    return await work({ ...prepared.content, rules, databaseUrl });
  };
  return wanted === "imported" ? withDatabase(setup, prepare) : prepare();
}

export interface LabWish {
  /** For records and trajectories. */
  readonly folder: string;
  readonly logLevel: LogLevel;
  readonly port?: number;
  readonly secret?: string;
  readonly inspector?: InspectorAccess;
}

/** The operator's side of a lab that is running. */
export class LabClient {
  readonly #secret: string;

  constructor(readonly address: Address, secret: string) {
    this.#secret = secret;
  }

  get url(): string {
    return `http://${formatAddress(this.address)}`;
  }

  /** A POST where there is a body. */
  async ask<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
    const response = await fetch(this.url + path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${this.#secret}` },
      body: JSON.stringify(body),
      signal,
    });
    const { ok, ...answer } = await response.json();
    if (!ok) throw new UserError(answer.hint);
    return answer;
  }
}

export class LabProcess extends LabClient implements AsyncDisposable {
  readonly #child: Child;

  private constructor(source: GroundSource, wish: LabWish) {
    const { folder, logLevel, port = freePort(LOOPBACK), secret = randomSecret(), inspector } = wish;
    super({ host: LOOPBACK, port }, secret);
    const job = { source, folder, inspector, address: this.address, operatorSecret: secret };
    this.#child = new Child("lab", job, { logLevel });
  }

  static async start(source: GroundSource, wish: LabWish): Promise<LabProcess> {
    makeFolder(wish.folder);
    const lab = new LabProcess(source, wish);
    await lab.#child.go();
    return lab;
  }

  /** Resolves with what went wrong, if anything did. */
  get ended(): Promise<string | undefined> {
    return this.#child.ended;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#child.stop();
  }
}
