import assert from "node:assert/strict";
import { loadSetup } from "../settings/load.ts";
import { examineAddress } from "./address.ts";

const DNS = { "wow.example": "203.0.113.7", "self.example": "127.0.0.1" };
const OPEN = ["auth.bind=0.0.0.0", "world.bind=0.0.0.0"];

async function examined(...set) {
  const { settings } = await loadSetup({ config: false, set }, {});
  const findings = await examineAddress(settings, (host) => Promise.resolve(DNS[host]));
  return findings.map(({ status, message }) => `${status}: ${message}`).join("\n");
}

Deno.test("sound addresses give the line for realmlist.wtf", async () => {
  assert.match(await examined(), /^ok: Only this machine.*set realmlist 127\.0\.0\.1$/);
  assert.match(await examined("auth.port=3725"), /^ok: .*set realmlist 127\.0\.0\.1:3725$/);
  assert.match(
    await examined(...OPEN, "realm.address=wow.example"),
    /^ok: Other.*set realmlist wow\.example$/,
  );
  assert.match(await examined("auth.bind=192.168.1.20", "world.bind=0.0.0.0"), /^ok: .*192\.168\.1\.20$/);
  const ownMachine = ["realm.local_address=127.0.0.1", "realm.local_subnets=127.0.0.0/8"];
  assert.match(await examined(...OPEN, "realm.address=wow.example", ...ownMachine), /^ok: .*$/);
});

Deno.test("each way to strand a client at the realm list is a fault, with its remedy", async () => {
  for (const host of ["127.0.0.1", "self.example"]) {
    assert.match(await examined(...OPEN, `realm.address=${host}`), /^fault: .*to their own\. Leave it empty/);
  }
  assert.match(await examined(...OPEN, "realm.local_address=127.0.0.1"), /^fault: realm\.local_address/);
  assert.match(await examined(...OPEN, "realm.address=wwo.example"), /^fault: .*no IPv4 address/);
  assert.match(await examined("realm.address=wow.example"), /^fault: .*only on loopback\. Set auth\.bind/);
  assert.match(await examined("auth.bind=0.0.0.0"), /^fault: .*Set world\.bind to "0\.0\.0\.0"/);
  assert.match(await examined("auth.bind=10.0.0.1", "world.bind=10.0.0.2"), /^fault: .*only on 10\.0\.0\.2/);
});

Deno.test("a bridge that other machines can reach is warned of", async () => {
  assert.match(await examined("bridge.bind=0.0.0.0"), /^ok: .*\nwarning: The bridge speaks plain HTTP/);
});
