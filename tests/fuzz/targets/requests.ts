/** Well-formed messages in random order from several players, with real and random ids. */
import assert from "node:assert/strict";
import { audit } from "../../support/ledger/audit.ts";
import type { TestRealm } from "../../support/realm.ts";
import { Company, NAMES } from "../inputs/company.ts";
import { anyRequest } from "../inputs/requests.ts";
import { setScene } from "../inputs/scenes.ts";
import { several } from "../inputs/values.ts";
import type { Target } from "../trial.ts";

const STEPS = 250;

export const target: Target = {
  quickCases: 2,
  async play(trial): Promise<void> {
    const { random } = trial;
    await using company = await Company.gather(random, NAMES.length);
    let topic = /./;
    for (let step = 0; step < STEPS; step++) {
      if (random.chance(8)) topic = await setScene(company);
      const requests = several(random, 1, 12, () => anyRequest(company, topic));
      for (const [i, { client, message, body }] of requests.entries()) {
        const batch = requests.slice(0, i + 1).reverse().map((
          each,
        ) => [each.client.name, each.message.name, each.body]);
        await trial.feed(batch, async () => {
          client.send(message, body);
          if (i < requests.length - 1) return;
          await company.pass(random.pick([50, 50, 100, 400]));
          assert.deepEqual(company.clients.filter(({ isClosed }) => isClosed).map(({ name }) => name), []);
        });
      }
      if (step % 25 === 0) await assertNothingDoubled(company.realm);
    }
    await company.realm.stopWorld();
    await assertNothingDoubled(company.realm);
  },
};

async function assertNothingDoubled({ store }: TestRealm): Promise<void> {
  const { characters, records } = await store.realm();
  const saved = await Promise.all(characters.map(({ accountId, id }) => store.load(accountId, id)));
  const holders = records.filter(({ kind }) => kind === "letter" || kind === "lot");
  audit([...saved.flatMap((each) => each!.parts.inventory ?? []), ...holders].map(({ json }) => json));
}
