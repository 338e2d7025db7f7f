import assert from "node:assert/strict";
import { z } from "zod";
import { Level } from "../access.ts";
import { authorizationOf } from "./client.ts";
import { controlPlane } from "./plane.ts";
import { handle, route } from "./route.ts";

const SET = route({
  method: "POST",
  path: "/things/set",
  level: Level.ADMINISTRATOR,
  input: z.strictObject({ name: z.string(), password: z.string().optional() }),
  audit: ({ name }) => ({ targets: [name] }),
});

function open({ run = () => ({}), auditFails = false } = {}) {
  const entries = [], ran = [], warnings = [];
  const plane = controlPlane({
    routes: [handle(SET, (input) => ran.push(input.name) && run())],
    secrets: ["secret"],
    warn: (_, { error }) => warnings.push(error.message),
    logIn: (name, level) => Promise.resolve({ name, level: parseInt(level) }),
    audit(caller, action, change) {
      if (auditFails) return Promise.reject(new Error("the database is away"));
      const entry = { actor: caller.name, action, ...change };
      entries.push(entry);
      return Promise.resolve((ok) => Promise.resolve(void (entry.ok = ok)));
    },
  });
  const post = async (body, login = { secret: "secret" }, headers = {}) => {
    const init = { method: "POST", body, headers: { authorization: authorizationOf(login), ...headers } };
    const response = await plane(new Request("http://plane/things/set", init));
    return [response.status, (await response.json()).error];
  };
  return { post, entries, ran, warnings };
}

Deno.test("staff's changes and tries are audited without their secrets, and players' tries are not", async () => {
  const { post, entries, ran } = open(), body = JSON.stringify({ name: "ann", password: "hunter2" });
  assert.equal((await post(body, { account: "A:%B", password: "3:x" }))[0], 200);
  assert.equal((await post(body, { account: "GM", password: "2" }))[0], 403);
  assert.equal((await post(body, { account: "PLAYER", password: "0" }))[0], 403);
  assert.deepEqual(ran, ["ann"]);
  assert.deepEqual(entries, [
    { actor: "A:%B", action: "things set", targets: ["ann"], ok: true },
    { actor: "GM", action: "things set", targets: ["ann"], ok: false },
  ]);
});

Deno.test("what cannot be audited is not done, and a fault's text stays in the log", async () => {
  const { post, ran, warnings } = open({ auditFails: true });
  const [status, error] = await post('{"name":"ann"}');
  assert.deepEqual([status, ran, warnings], [500, [], ["the database is away"]]);
  assert.doesNotMatch(error, /away/);
});

Deno.test("bad requests are refused with their cause", async () => {
  const { post, entries, ran } = open();
  assert.deepEqual(await post("{"), [400, "The request's body is not JSON."]);
  assert.match((await post('{"name":1}'))[1], /^name: .*string/);
  assert.match((await post('{"name":"a","nmae":1}'))[1], /nmae/);
  assert.match((await post(JSON.stringify({ name: "a".repeat(20_000) })))[1], /limit of 16,384 bytes/);
  assert.equal((await post('{"name":"a"}', undefined, { origin: "http://example.org" }))[0], 403);
  for (const authorization of ["", "Bearer", "Bearer secre", "Basic !!!", `Basic ${btoa("%:3")}`]) {
    assert.equal((await post('{"name":"a"}', undefined, { authorization }))[0], 401, authorization);
  }
  assert.deepEqual([entries, ran], [[], []]);
});
