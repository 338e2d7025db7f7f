import assert from "node:assert/strict";
import { Deadline } from "../../bridge/client/login/deadline.ts";
import { logOn } from "../../bridge/client/login/logon.ts";
import { systemClock } from "../../lib/clock.ts";
import { tcp } from "../../lib/net/tcp.ts";
import { assertRefused, Site } from "../support/processes.ts";

const WEEK_MS = 604_800_000;

Deno.test("an admin's bans keep logons out until they are lifted", async () => {
  await using site = new Site();
  await site.serve();
  await site.admin("account", "create", "ann", "pw");
  const logOnAsAnn = () => {
    const options = { network: tcp, auth: { host: "127.0.0.1", port: site.ports.auth } };
    const deadline = new Deadline(systemClock, 30_000);
    return logOn(options, { account: "ann", password: "pw" }, deadline).finally(deadline.cancel);
  };

  assertRefused(await site.run(["admin", "account", "ban", "nobody"]), /no account "NOBODY"/);
  const { until } = await site.admin("account", "ban", "Ann", "--for", "7d");
  assert.ok(Math.abs(Date.parse(until) - Date.now() - WEEK_MS) < 600_000);
  await assert.rejects(logOnAsAnn(), /suspended/);
  assert.deepEqual(await site.admin("account", "ban", "ann"), { account: "ANN", until: null });
  await assert.rejects(logOnAsAnn(), /account is banned/);
  assert.deepEqual(await site.admin("account", "unban", "ann"), { account: "ANN", wasBanned: true });
  await logOnAsAnn();

  assert.deepEqual(await site.admin("ban-ip", "::FFFF:127.0.0.1"), { address: "127.0.0.1", until: null });
  await assert.rejects(logOnAsAnn(), /address is banned/);
  assert.deepEqual(await site.admin("unban-ip", "2001:DB8:0:0::1"), {
    address: "2001:db8::1",
    wasBanned: false,
  });
  assert.deepEqual(await site.admin("unban-ip", "127.0.0.1"), { address: "127.0.0.1", wasBanned: true });
  await logOnAsAnn();
});
