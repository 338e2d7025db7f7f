/** Requests to every route and action of a bridge that has a character in the world, made from their schemas. */
import assert from "node:assert/strict";
import { z } from "zod";
import { ACTIONS } from "../../../bridge/contract/actions.ts";
import * as routes from "../../../bridge/contract/routes.ts";
import { IN_PROCESS_URL } from "../../../bridge/server/in_process.ts";
import { utf8 } from "../../../lib/bytes.ts";
import type { Random } from "../../../lib/random.ts";
import { CLIENT_MESSAGES } from "../../../world/protocol/catalogue.ts";
import { OPERATOR_SECRET, Stage } from "../../support/agent.ts";
import { spoilt } from "../inputs/bytes.ts";
import { Company } from "../inputs/company.ts";
import { spoiltJson } from "../inputs/json.ts";
import { drawn, type Vocabulary } from "../inputs/layouts.ts";
import { oddText, several, spoiltText } from "../inputs/values.ts";
import { REFUSED, type Target } from "../trial.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const schemaOf = (type: z.ZodType): Schema => z.toJSONSchema(type, { io: "input", unrepresentable: "any" });
const ACTION_SCHEMAS = Object.entries(ACTIONS).map(([name, type]) => [name, schemaOf(type)] as const);
const ROUTES = ([
  ["POST /lease", routes.leaseRequest, "operator"],
  ["DELETE /lease", routes.tokenRequest, "operator"],
  ["POST /characters", routes.charactersRequest, "operator"],
  ["POST /character-delete", routes.characterDeleteRequest, "operator"],
  ["POST /session", routes.sessionRequest, "holder"],
  ["DELETE /session", routes.tokenRequest, "holder"],
  ["POST /wait", routes.waitRequest, "holder"],
] as const).map(([route, type, caller]) => ({ route, schema: schemaOf(type), caller }));
const RAW = [...CLIENT_MESSAGES.values()].filter(({ name }) => /CHAT|EMOTE|_ITEM|GROUP_|CANCEL/.test(name));

export const target: Target = {
  quickCases: 1,
  async play(trial): Promise<void> {
    const { random } = trial, company = await Company.gather(random, 1), { realm } = company;
    await using stage = new Stage(realm);
    const ask = async (
      route: string,
      secret: string,
      body: BodyInit,
    ): Promise<{ ok: boolean; error?: string }> => {
      const [method, path] = route.split(" "), headers = { authorization: `Bearer ${secret}` };
      const answer = stage.bridge.fetch(IN_PROCESS_URL + path, { method, headers, body });
      return await realm.clock.run(answer.then((response) => response.json()));
    };
    const enter = async (): Promise<{ token: string; secret: string }> => {
      const { token, secret } = await realm.clock.run(stage.lease("Tess"));
      const wish = { token, character: "Tess", race: "human", class: "warlock" };
      assert.equal((await ask("POST /session", secret, JSON.stringify(wish))).error, undefined);
      return { token, secret };
    };
    const { token, secret } = await enter();

    for (let count = 0; count < 600; count++) {
      const vocabulary = company.vocabularyOf(company.clients[0]);
      const other = random.chance(5) ? random.pick(ROUTES) : undefined;
      const fields = other ? fitting(random, other.schema, "", vocabulary) : anyAction(random, vocabulary);
      const sound = { ...fields as object, token }, body = perhapsSpoilt(random, sound);
      const route = other?.route ?? "POST /action";
      await trial.feed([route, new TextDecoder().decode(body)], async () => {
        const { ok, error } = await ask(route, other?.caller === "operator" ? OPERATOR_SECRET : secret, body);
        assert.ok(ok || (error && error !== "internal_error"), `The answer is ${error}`);
        await company.pass(50);
        // The world hangs up on what the bridge should not have let through.
        assert.notEqual(error, "session_gone");
        if (!ok) return REFUSED;
      });
      if (other) await enter();
      if (random.chance(3)) {
        const query = {
          token: random.pick([token, oddText(random)]),
          since: spoiltText(random, "ab:1"),
          secret,
        };
        await trial.feed(query, () => {
          const stream = stage.bridge.openStream(query, { message: JSON.parse, closed: () => {} });
          return stream.ok ? stream.close() : REFUSED;
        });
      }
    }
  },
};

function perhapsSpoilt(random: Random, sound: object): Uint8Array<ArrayBuffer> {
  const text = JSON.stringify(random.chance(25) ? spoiltJson(random, sound) : sound);
  const nested = `${"[".repeat(7000)}${"]".repeat(7000)}`;
  const bytes = utf8(random.chance(2) ? text.replace(/(?<=:)("\w*"|\d+)/, nested) : text);
  return new Uint8Array(random.chance(5) ? spoilt(random, bytes) : bytes);
}

function anyAction(random: Random, vocabulary: Vocabulary): object {
  if (random.chance(5)) {
    const { name, layout } = random.pick(RAW), bytes = drawn(random, layout, vocabulary)!.bytes;
    return {
      action: "raw",
      opcode: name,
      payload: (random.chance(40) ? spoilt(random, bytes) : bytes).toHex(),
    };
  }
  const [action, schema] = random.pick(ACTION_SCHEMAS.filter(([name]) => name !== "logout"));
  const id = random.chance(20) ? String(random.int(0, 99)) : undefined;
  return { ...fitting(random, schema, "", vocabulary) as object, action, id };
}

function fitting(random: Random, schema: Schema, key: string, vocabulary: Vocabulary): unknown {
  const inner = (each: unknown, name: string = key): unknown =>
    fitting(random, each as Schema, name, vocabulary);
  const { anyOf = schema.oneOf, minimum = -1e300, maximum = 1e300, properties = {}, required = [] } = schema;
  if (anyOf) return inner(random.pick(anyOf));
  if (schema.enum || "const" in schema) return random.pick(schema.enum ?? [schema.const]);
  switch (schema.type) {
    case "object":
      return Object.fromEntries(
        Object.entries(properties).filter(([name]) => required.includes(name) || random.chance(60))
          .map(([name, each]) => [name, inner(each, name)]),
      );
    case "array":
      return several(
        random,
        schema.minItems ?? 0,
        Math.min(schema.maxItems ?? 3, 40),
        () => inner(schema.items ?? {}),
      );
    case "boolean":
      return random.chance(50);
    case "integer":
    case "number": {
      const likely = random.pick([
        random.pick(vocabulary.words),
        random.int(0, 40),
        random.int(-300, 300),
        255,
      ]);
      return random.pick([minimum, maximum, ...Array(4).fill(Math.max(minimum, Math.min(maximum, likely)))]);
    }
    case "string":
      if (/guid/i.test(key)) return String(random.pick([...vocabulary.guids, 2n ** 64n - 1n]));
      return random.chance(65) ? random.pick(vocabulary.texts) : oddText(random);
    default:
      return null;
  }
}
