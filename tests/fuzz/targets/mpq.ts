/** Archives of every packing, with their header, tables and sectors spoilt. */
import assert from "node:assert/strict";
import { Archive } from "../../../data/extract/mpq/archive.ts";
import { UserError } from "../../../lib/errors.ts";
import { archiveOf } from "../inputs/archives.ts";
import { spoilt } from "../inputs/bytes.ts";
import { asFile } from "../inputs/scratch.ts";
import { several } from "../inputs/values.ts";
import type { Target } from "../trial.ts";

export const target: Target = {
  quickCases: 60,
  async play(trial): Promise<void> {
    const { random } = trial, spoilPercent = random.pick([0, 10, 10, 20, 40]);
    const contents = several(random, 1, 3, () => {
      const top = random.pick([0, 1, 3, 40, 255]), first = random.int(0, 255);
      return new Uint8Array(random.int(1, random.pick([40, 300, 1500]))).map(() =>
        first + random.int(0, top)
      );
    });
    const files = new Map(contents.map((bytes, i) => [`File${i}.dbc`, bytes]));
    const bytes = archiveOf(
      random,
      files,
      (part) => random.chance(spoilPercent) ? spoilt(random, part) : part,
    );
    const path = asFile(bytes), isSound = spoilPercent === 0;
    for (const [name, content] of files) {
      await trial.feed(bytes, () => {
        using archive = new Archive(path);
        const read = archive.read(name);
        if (isSound) assert.deepEqual(read, content);
      }, isSound ? undefined : UserError);
    }
  },
};
