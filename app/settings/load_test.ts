import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { planRealm } from "../realm/plan.ts";
import { loadSetup } from "./load.ts";

async function load(toml, environment = {}, set = []) {
  const folder = Deno.makeTempDirSync();
  try {
    Deno.mkdirSync(join(folder, "etc"));
    Deno.writeFileSync(join(folder, "etc/m.toml"), typeof toml === "string" ? Buffer.from(toml) : toml);
    return {
      folder,
      ...await loadSetup({ config: "etc/m.toml", set }, { INIT_CWD: folder, ...environment }),
    };
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

const refused = (loading, message) => assert.rejects(loading, { name: "UserError", message });

Deno.test("by default everything is on loopback, at the usual ports, with no secret", async () => {
  const { auth, world, bridge, database } = (await load("")).settings;
  assert.deepEqual([auth.port, world.port, bridge.port], [3724, 8085, 8086]);
  assert.deepEqual([auth.bind, world.bind, bridge.bind], Array(3).fill("127.0.0.1"));
  assert.deepEqual([bridge.secret, database.url, world.logout_seconds], ["", "", 20]);
});

Deno.test("the example file says what the defaults are", async () => {
  const config = fileURLToPath(new URL("../../mangosaur.example.toml", import.meta.url));
  assert.deepEqual(await loadSetup({ config }, {}), await loadSetup({ config: false }, {}));
});

Deno.test("a realm's type reaches both its rules and the realm list", async () => {
  const planned = async (toml) => {
    const { world, prepare } = planRealm(await load(toml), ["world"], () => "k".repeat(40));
    return [world.settings.isPvpRealm, prepare.realm.type];
  };
  assert.deepEqual(await planned(""), [false, 0]);
  assert.deepEqual(await planned('realm.type = "pvp"'), [true, 1]);
  assert.deepEqual(await planned('realm.type = "rppvp"'), [true, 8]);
  await refused(load('realm.type = "normal"'), /pve \(a normal realm\), pvp, rp or rppvp/);
});

Deno.test("the environment overrides the file, and flags override both", async () => {
  const { settings: { auth, world, bridge, database } } = await load(
    "[auth]\nport = 1\n[world]\nport = 2\n[bridge]\nport = 3\n",
    {
      MANGOSAUR_WORLD__PORT: "20",
      MANGOSAUR_BRIDGE__PORT: "30",
      MANGOSAUR_WORLD__CREATURES_ATTACK: "False",
      MANGOSAUR_WORLD__MOTD: "42",
      MANGOSAUR_BRIDGE__ACCOUNTS: "ann, bob",
      MANGOSAUR_AUTH__BIND: "localhost",
      DATABASE_URL: "postgres://db/wow",
    },
    ["bridge.port=300"],
  );
  assert.deepEqual([auth.port, world.port, bridge.port], [1, 20, 300]);
  assert.deepEqual([world.creatures_attack, world.motd, bridge.accounts], [false, "42", ["ann", "bob"]]);
  assert.deepEqual([database.url, auth.bind], ["postgres://db/wow", "127.0.0.1"]);
});

Deno.test("a path starts from the file that gives it, or from where the command was typed", async () => {
  const { folder, stateDir, settings } = await load('data_dir = "maps"', {
    MANGOSAUR_STATE_DIR: "state",
    MANGOSAUR_BRIDGE__AUDIT_DIR: "logs",
  });
  assert.deepEqual(
    [settings.data_dir, stateDir, settings.bridge.audit_dir],
    ["etc/maps", "state", "logs"].map((path) => join(folder, path)),
  );
});

Deno.test("a file as Windows saves it reads the same, and another encoding says how to save it", async () => {
  const { settings } = await load('\uFEFF\r\n[realm]\r\n\r\nname = "Éclair"\r\n');
  assert.equal(settings.realm.name, "Éclair");
  await refused(load(Buffer.from('[realm]\nname = "Éclair"', "latin1")), /Save it with the encoding "UTF-8"/);
  await refused(load('\ndata_dir = "C:\\games\\wow"'), /^Line 2 of .*m\.toml.*single quotes/);
  await refused(load("[auth]\nport\u00A0=\u00A01"), /^Line 2 .*no-break space/);
});

Deno.test("a backslash that TOML reads as a control character is refused", async () => {
  await refused(load('data_dir = "C:\\temp\\new"'), /data_dir .* single quotes/);
  await refused(load('[bridge]\naudit_dir = "D:\\records"'), /bridge\.audit_dir .* single quotes/);
  await refused(load('[world]\nmotd = "a\\u0000b"'), /world\.motd .* control character/);
  assert.equal((await load('[world]\nmotd = "One\\nTwo"')).settings.world.motd, "One\nTwo");
});

Deno.test("an unknown key names the nearest known one", async () => {
  const cases = {
    "[world]\nprot = 1": "world.port",
    "[wrold]\nport = 1": "world.port",
    "[World]\nMOTD = 'x'": "world.motd",
    "[world]\nlogout_secs = 1": "world.logout_seconds",
    "motd = 'x'": "world.motd",
    "[bridge]\ndata_dir = 'x'": "data_dir",
    "[realm]\nadress = 'x'": "realm.address",
  };
  for (const [toml, meant] of Object.entries(cases)) {
    await refused(load(toml), RegExp(`Did you mean ${meant}\\?`));
  }
  await refused(load("world = 5"), /It is a section/);
  await refused(load("", { MANGOSAUR_WORLD_PORT: "1" }), /Did you mean MANGOSAUR_WORLD__PORT\?/);
  await refused(load("", { MANGOSAUR_STATEDIR: "x" }), /Did you mean MANGOSAUR_STATE_DIR\?/);
  await refused(load("", {}, ["auth.prt=1"]), /Did you mean auth\.port\?/);
});

Deno.test("a bad value names the setting, its source and the rule, and never a secret", async () => {
  await refused(
    load("[auth]\nport = 70000"),
    /auth\.port \(in .*m\.toml\) must be a whole number from 1 to 65535/,
  );
  await refused(
    load("", { MANGOSAUR_AUTH__PORT: "" }),
    /\(from MANGOSAUR_AUTH__PORT\) must be a whole number/,
  );
  await refused(load("[world]\ncreatures_attack = 'no'"), /must be true or false/);
  await refused(load("[world]\nbind = 'a,b'"), /world\.bind .* must be an IP address/);
  await refused(load("[realm]\naddress = 'wow.example:8085'"), /realm\.address .* with no port/);
  await refused(load("[realm]\nlocal_subnets = ['10.0.0.0']"), /is not an IPv4 subnet/);
  await refused(load("[realm]\nname = ' '"), /one line of 1 to 32 characters/);
  await refused(load("[bridge]\nauth = 'wow.example'"), /must be HOST:PORT/);
  await refused(load("[bridge]\nsecret = 'hunter2'"), /^(?!.*hunter2).*bridge\.secret .* must be 32 to/);
  await refused(load("[bridge]\nsecret = hunter2"), /^(?!.*hunter2)Line 2/s);
});
