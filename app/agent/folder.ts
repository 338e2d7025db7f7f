/** One agent's folder: who it plays, kept for the next run. */
import { join } from "node:path";
import { z } from "zod";
import { randomBytes, randomSecret } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import type { ContentKind } from "../content/choice.ts";
import { openLockFile, readRecord, writeRecord } from "../realm/files.ts";
import type { Character } from "./character.ts";

const VERSION = 1;

const memory = z.object({
  /** From which its tokens are made. */
  seed: z.string().min(1),
  /** Its own account, on realms of this machine. */
  account: z.string(),
  password: z.string(),
  /** The one played last comes first. */
  characters: z.array(
    z.object({
      account: z.string(),
      name: z.string(),
      race: z.string(),
      class: z.string(),
      /** Of its realm. Absent where that was unknown, or the starter valley was all there was. */
      content: z.string().optional(),
    }),
  ),
});

export interface Login {
  readonly account: string;
  readonly password: string;
}

export function newLogin(): Login {
  return { account: `AGENT${randomBytes(5).toHex().toUpperCase()}`, password: randomBytes(12).toBase64() };
}

export class AgentFolder implements Disposable {
  readonly memory: z.infer<typeof memory>;
  readonly #file: string;
  readonly #lock: Deno.FsFile;

  constructor(readonly path: string) {
    this.#file = join(path, "agent.json");
    this.#lock = openLockFile(join(path, "agent.lock"));
    if (!this.#lock.tryLockSync(true)) {
      throw new UserError(
        `Another agent is playing from ${path}. Close that one, or give this one a folder of its own with --dir.`,
      );
    }
    const known = readRecord<this["memory"]>(
      this.#file,
      VERSION,
      (record) => memory.safeParse(record).success,
    );
    this.memory = known ?? { seed: randomSecret(), ...newLogin(), characters: [] };
    if (!known) writeRecord(this.#file, VERSION, this.memory);
  }

  /** Those of the realm that runs `content`, or with none, of any realm. */
  charactersOn(account: string, content?: ContentKind): Character[] {
    return this.memory.characters.filter((known) =>
      known.account === account && (!content || (known.content ?? "starter") === content)
    );
  }

  remember(account: string, character: Character, content?: ContentKind): void {
    const outdated = this.charactersOn(account, content).filter(({ name }) => name === character.name);
    const others = this.memory.characters.filter((known) => !outdated.includes(known));
    this.memory.characters = [{ ...character, account, content }, ...others];
    writeRecord(this.#file, VERSION, this.memory);
  }

  [Symbol.dispose](): void {
    this.#lock.close();
  }
}
