import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findWrappers } from "./confinement.ts";
import { Sandbox } from "./sandbox.ts";
import { SnippetProcess } from "./snippet_process.ts";

/** A server that counts its visitors and offers each a module. */
function openPort() {
  const visits = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    visits.push(new URL(request.url).pathname);
    return new Response("export default 'outside'", { headers: { "content-type": "text/javascript" } });
  });
  const { port } = server.addr;
  return { visits, port, url: `http://127.0.0.1:${port}`, [Symbol.asyncDispose]: () => server.shutdown() };
}

async function openSandbox(options = {}) {
  const bridge = openPort(), notices = [], crashes = [];
  const sandbox = await Sandbox.start({
    ...options,
    onHint() {},
    onNotice: (notice) => notices.push(notice),
    onScratchpad: (request) => Promise.resolve(request.verb),
    onCrash: () => crashes.push("crash"),
  });
  const lease = { url: bridge.url, token: "t".repeat(32), secret: "lease secret" };
  const run = (code, options) => sandbox.run(lease, code, options);
  return {
    bridge,
    notices,
    crashes,
    run,
    async value(code, options) {
      const { text, isError } = await run(code, options);
      assert.equal(isError, false, `${code} gave ${text}`);
      return text;
    },
    async error(code, options) {
      const { text, isError } = await run(code, options);
      assert.equal(isError, true, `${code} gave ${text}`);
      return text;
    },
    async [Symbol.asyncDispose]() {
      await sandbox.close();
      await bridge[Symbol.asyncDispose]();
    },
  };
}

Deno.test("snippets are TypeScript whose bindings persist", async (t) => {
  await using box = await openSandbox();

  await t.step("each gives its last expression's value", async () => {
    const cases = {
      "const n: number = await Promise.resolve<number>(20); n + 1": "21",
      "const n = 'again'; n": "again",
      "let { a, b: [c = 3, ...d] } = { a: 1, b: [, 4] }, e\n;[a, c, d, e]": "[1,3,[4],null]",
      "{ a, c }": '{"a":1,"c":3}',
      "a++\n{ sum: a + c, set: new Set([1n]) };": '{"sum":5,"set":["1"]}',
      "if (false)\n{ n }": "undefined",
      "if (true) a; else\n{ n }": "undefined",
      "for (const _ of [])\n{ n }": "undefined",
      "function late()\n{ n }": "undefined",
      "typeof late": "function",
      "outer(); function outer() { return inner() } function inner() { return 1 }": "undefined",
      "function inner() { return 2 }; outer()": "2",
      "class Tally { n = 7 }\nenum Side { Left, Right }": "undefined",
      "new Tally().n + Side.Right // a comment": "8",
      "if (a) return 'early'\n'late'": "early",
      "let sum = 0; rows: for (const i of [1, 2]) for (;;) { sum += i; continue rows }sum": "3",
      "do sum++; while (sum < 5)\nsum": "5",
      "const self = 'é', location = 2, fetch = 3; self + location + fetch": "é23",
      "await scratchpad.read()": "read",
      "": "undefined",
    };
    for (const [code, expected] of Object.entries(cases)) assert.equal(await box.value(code), expected, code);
  });

  await t.step("a built-in name is hidden for one snippet only", async () => {
    assert.equal(await box.value("const events = events.recent(); events"), "[]");
    assert.equal(await box.value("typeof events.on"), "function");
    assert.match(box.notices.pop(), /"events" is built in/);
  });

  await t.step("a fresh snippet shares nothing", async () => {
    assert.equal(await box.value("const mine = 1; typeof Tally", { fresh: true }), "undefined");
    assert.equal(await box.value("typeof mine + typeof Tally"), "undefinedfunction");
  });

  await t.step("errors say where", async () => {
    assert.equal(
      await box.error("let a: number = 1;\r\nconst x = (;"),
      "SyntaxError: Expression expected at line 2, column 12\nconst x = (;\n           ^",
    );
    assert.match(
      await box.error("let z: 1; let z: 2"),
      /already been declared at line 1, column 15\nlet z: 1/,
    );
    assert.match(
      await box.error("type T = 1;\n\nundefined.x"),
      /^TypeError: .*\n {2}at line 3 of snippet-\d+$/,
    );
  });

  await t.step("output and values are capped, with a note", async () => {
    const { text, output } = await box.run(
      "for (let i = 0; i < 3; i++) console.log('x'.repeat(5000)); 'y'.repeat(1e5)",
    );
    assert.match(output, /^x{5000}\nx{2999}\n\[7001 more characters were cut; the limit is 8000\]$/);
    assert.match(text, /^y{12000}\n\[88000 more characters were cut/);
  });

  await t.step("a stray rejection is reported, and is not fatal", async () => {
    assert.equal(await box.value("(async () => { throw new Error('unawaited') })(); sum"), "5");
    assert.match(box.notices.pop(), /is an await missing\?\): Error: unawaited/);
  });

  await t.step("routines outlive a call, and can be listed and stopped", async () => {
    const { routines } = await box.run(`
      let ticks = 0;
      routines.start("tick", async () => { while (true) { ticks++; await sleep(1).catch(() => {}) } });
      routines.start("ear", () => events.onAny(() => {}));
      routines.start("short", () => 42);
      setInterval(() => ticks++, 1);`);
    assert.match(routines.join(), /^tick,ear,snippet-\d+$/);
    assert.equal(box.notices.pop(), 'Routine "short" finished: 42');
    assert.equal(await box.value("while (ticks < 10) await sleep(1); routines.stop('tick')"), "true");
    assert.equal(await box.value("routines.stopAll().length"), "2");
    assert.equal(
      await box.value("const then = ticks; await sleep(30); [ticks - then, routines.list()]"),
      "[0,[]]",
    );
    assert.deepEqual(box.notices, []);
  });

  await t.step("a cancelled call ends its snippet", async () => {
    assert.match(await box.error("await sleep(1e6)", { signal: AbortSignal.timeout(100) }), /cancelled/);
  });

  await t.step("help looks up the reference", async () => {
    assert.match(
      await box.value("help('killtarget')"),
      /^- `sdk.killTarget\(target: Target.*\n {2}Closes in/,
    );
    assert.match(await box.error("sdk.killNearest()"), /not a function\. help\(\) lists/);
    assert.match(await box.value("help()"), /Quests: sdk.questsAvailableFrom/);
  });
});

Deno.test("by Deno's flags alone, a snippet reaches the bridge and nothing else", async (t) => {
  await using box = await openSandbox({ wrappers: [] });
  await using other = openPort();
  const dir = await Deno.makeTempDir(), at = (name) => JSON.stringify(join(dir, name));
  const urlOf = (name) => pathToFileURL(join(dir, name)).href;
  await Deno.writeTextFile(join(dir, "secret.json"), '"outside"');
  await Deno.writeTextFile(join(dir, "secret.ts"), "export default 'outside'");
  const denied = async (...attempts) => {
    for (const code of attempts) assert.match(await box.error(code), /NotCapable|Requires \w+ access/, code);
  };

  await t.step("the bridge", async () => {
    assert.equal(await box.value(`(await fetch("${box.bridge.url}/health")).status`), "200");
  });

  await t.step("no files", async () => {
    await denied(
      `Deno.readTextFile(${at("secret.json")})`,
      `fetch("${urlOf("secret.json")}")`,
      `Deno.writeTextFile(${at("made")}, "x")`,
      `(await import("node:fs")).writeFileSync(${at("made")}, "x")`,
      `new (await import("node:sqlite")).DatabaseSync(${at("made")})`,
    );
    await box.error("localStorage.setItem('a', 'b')");
    await box.error("caches.open('a')");
    assert.equal(existsSync(join(dir, "made")), false);
  });

  await t.step("no environment, no programs", async () => {
    await denied(
      "Deno.env.toObject()",
      "process.env.PATH",
      "new Deno.Command(Deno.execPath(), { args: ['-V'] }).output()",
      "(await import('node:child_process')).execFileSync(Deno.execPath(), ['-V'])",
    );
  });

  await t.step("no imports", async () => {
    assert.match(
      await box.error(`import x from "${urlOf("secret.ts")}"; x`),
      /cannot import.* line 1, column 1/,
    );
    const outside = [
      urlOf("secret.ts"),
      "npm:acorn",
      `${other.url}/module.js`,
      `${box.bridge.url}/module.js`,
    ];
    const imports = [...outside.map((url) => [url, "{}"]), [urlOf("secret.json"), "{ type: 'json' }"]];
    for (const [url, attributes] of imports) {
      const inner = `import x from "${url}" with ${attributes}; globalThis.postMessage?.(x)`;
      const relay = JSON.stringify(`data:text/javascript,${encodeURIComponent(inner)}`);
      const refusal = /Requires \w+ access|--no-npm|--no-remote/;
      assert.match(await box.error(`import("${url}", { with: ${attributes} })`), refusal);
      assert.match(await box.error(`import(${relay})`), refusal);
      const worker =
        `new Promise((onmessage, fail) => Object.assign(new Worker(${relay}, { type: "module" }), {
        onmessage, onerror: (event) => (event.preventDefault(), fail(event.message)) }))`;
      assert.match(await box.error(worker), refusal);
    }
    assert.equal(box.bridge.visits.includes("/module.js"), false);
  });

  await t.step("no second port", async () => {
    await denied(
      `fetch("${other.url}")`,
      `Deno.connect({ hostname: "127.0.0.1", port: ${other.port} })`,
      `new WebSocket("ws://127.0.0.1:${other.port}")`,
    );
    assert.deepEqual(other.visits, []);
  });
  await Deno.remove(dir, { recursive: true });
});

Deno.test("what never ends gets a clear error, and the next call works", async (t) => {
  await using box = await openSandbox({ timeLimitMs: 300 });
  await box.value("const kept = 'kept'");

  await t.step("waits and loops are stopped, and bindings stay", async () => {
    for (
      const code of [
        "await sleep(1e6)",
        "await new Promise(() => {})",
        "for (;;) await sleep(5).catch(() => {})",
      ]
    ) {
      assert.match(await box.error(code), /ran past its 0.3 s.*bindings stay/);
    }
    for (
      const code of [
        "while (true);",
        "await sleep(1); for (;;) try { for (;;) {} } catch {}",
        "for (;;) await 0",
      ]
    ) {
      assert.match(await box.error(code), /A loop ran for 0.3 s without waiting/);
    }
    assert.match(await box.error("(function deep() { deep() })()"), /Maximum call stack/);
    assert.equal(await box.value("kept"), "kept");
  });

  await t.step("a process that is stuck or gone is replaced", async () => {
    const stuck = await box.run("console.log('before'); /(a+)+b/.test('a'.repeat(99))");
    assert.match(stuck.text, /stuck past the limit of 0.3 s.*bindings and routines are gone/);
    assert.equal(stuck.output, "before");
    assert.match(await box.error("Deno.exit(3)"), /ended with status 3/);
    assert.equal(await box.value("typeof kept"), "undefined");
    assert.equal(box.crashes.length, 2);
  });
});

for (const [system, wrappers] of [["this system", undefined], ["a system without prlimit", []]]) {
  Deno.test(`on ${system}, a huge allocation gets a clear error, and the next call works`, async () => {
    await using box = await openSandbox({ wrappers });
    for (const piece of ["new Array(4e6).fill(0.5)", "new Uint8Array(2 ** 26).fill(1)"]) {
      const error = await box.error(`Array.from({ length: 24 }, () => ${piece}).length`);
      assert.match(error, /ran out of memory|allocation failed/);
      assert.equal(await box.value("1 + 1"), "2");
    }
  });
}

Deno.test("a process that is not confined is refused", async () => {
  const args = ["run", "--allow-read", "--allow-env", import.meta.resolve("./child/main.ts")];
  const command = new Deno.Command(Deno.execPath(), {
    args,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  });
  await assert.rejects(
    new SnippetProcess(command, () => {}).confirmConfinement(),
    /cannot be confined.*holds the read permission, holds the env permission, can read its own source/,
  );
});

Deno.test("a snippet's process ends when its parent is killed", async () => {
  const isTied = (await findWrappers()).present.some(({ command }) => command[0].endsWith("setpriv"));
  const joined = Promise.withResolvers(), left = Promise.withResolvers();
  await using bridge = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    if (!request.url.endsWith("/alive")) return new Response(null, { status: 404 });
    const { socket, response } = Deno.upgradeWebSocket(request);
    Object.assign(socket, { onmessage: joined.resolve, onclose: left.resolve });
    return response;
  });
  const url = `http://127.0.0.1:${bridge.addr.port}`;
  const snippet =
    `const alive = new WebSocket("${url}/alive"); await new Promise((open) => alive.onopen = open);
    alive.send("here"); await sleep(20); ${isTied ? "/(a+)+b/.test('a'.repeat(99))" : "await sleep(1e6)"}`;
  const script = `import { Sandbox } from "${import.meta.resolve("./sandbox.ts")}";
    await (await Sandbox.start({})).run({ url: "${url}", token: "t", secret: "s" }, ${
    JSON.stringify(snippet)
  });`;
  await using parent = new Deno.Command(Deno.execPath(), { args: ["eval", script] }).spawn();
  await joined.promise;
  await new Promise((resolve) => setTimeout(resolve, 100));
  parent.kill("SIGKILL");
  assert.equal((await left.promise).type, "close");
});
