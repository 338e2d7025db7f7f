import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { Random } from "../../lib/random.ts";
import { SPELLS } from "../../data/client/dbc/spells.ts";
import { Binary } from "../../data/extract/binary.ts";
import { readAdt } from "../../data/extract/formats/adt.ts";
import { readM2Flight, readM2Shape } from "../../data/extract/formats/m2.ts";
import { readWdt } from "../../data/extract/formats/wdt.ts";
import { readWmoGroup, readWmoRoot } from "../../data/extract/formats/wmo.ts";
import { Archive } from "../../data/extract/mpq/archive.ts";
import { Archives } from "../../data/extract/sources/archives.ts";
import { locateSource } from "../../data/extract/sources/locate.ts";
import { u32 } from "../support/made_client/bytes.ts";
import { writeDbc } from "../support/made_client/dbc.ts";
import { makeClient, needsSmpq, pack } from "../support/made_client/mod.ts";
import { landFiles, modelFiles, TILE_COUNT, wmoFiles } from "../support/made_client/valley.ts";
import { tally, Workshop } from "./support.ts";

const refusal = (message: RegExp) => ({ name: "UserError", message });
const ADT = "World/Maps/Harrowdell/Harrowdell_31_31.adt";

/** However a file is cut or spoilt, it is read or refused, and never breaks the reader. */
function assertSturdy(sound: Uint8Array, read: (bytes: Uint8Array) => unknown, tries = 150): void {
  const random = new Random(sound.length);
  for (let i = 0; i < tries; i++) {
    const bytes = new Uint8Array(sound), at = random.int(0, bytes.length - 4);
    bytes.set(u32([-1, 0x7FFF_FFFF, random.int(0, 70_000)][i % 3]), i % 2 ? at : at & ~3);
    try {
      read(i % 5 === 0 ? bytes.subarray(0, at) : bytes);
    } catch (error) {
      assert.ok(error instanceof UserError && /offset \d+/.test(error.message), error as Error);
    }
  }
}

Deno.test("a spoilt model or map is refused with an offset", () => {
  const files = new Map([...modelFiles(), ...wmoFiles(), ...landFiles()]);
  const root = readWmoRoot(new Binary(files.get("World/wmo/hut.wmo")!, "hut"));
  const readers: Record<string, (file: Binary) => unknown> = {
    "WORLD/MADE/STONE.M2": readM2Shape,
    "Cameras/FlyBy.m2": readM2Flight,
    "World/wmo/hut.wmo": readWmoRoot,
    "World/wmo/hut_000.wmo": (file) => readWmoGroup(file, root),
    "World/Maps/Cellar/Cellar.wdt": readWdt,
    [ADT]: readAdt,
  };
  for (const [name, read] of Object.entries(readers)) {
    assertSturdy(
      files.get(name)!,
      (bytes) => read(new Binary(bytes, name)),
      name.includes("Maps") ? 20 : 300,
    );
  }
});

Deno.test("files come out of an archive as they went in, however they were packed", needsSmpq, () => {
  using shop = new Workshop();
  const random = new Random(1), path = join(shop.folder, "test.mpq");
  const files = new Map(
    [1, 63, 4096, 4097, 20_001].flatMap((length) =>
      [3, 255].map((top) =>
        [`Some/File${length}-${top}`, Uint8Array.from({ length }, () => random.int(0, top))] as const
      )
    ),
  );
  for (const method of ["none", "IMPLODE", "PKWARE", "ZLIB+PKWARE", "ZLIB"]) {
    for (
      const options of [[], ["--single-unit"], ["--sector-crc"], ["--encrypt"], ["--encrypt", "--fix-key"]]
    ) {
      pack(path, files, "-C", method, ...options);
      using archive = new Archive(path);
      for (const [name, bytes] of files) {
        assert.deepEqual(archive.read(name.toUpperCase()), bytes, `${method} ${options} ${name}`);
      }
      assert.equal(archive.read("Some/Other"), undefined);
    }
  }
  assertSturdy(readFileSync(path), (bytes) => {
    writeFileSync(path, bytes);
    using archive = new Archive(path);
    for (const name of files.keys()) archive.read(name);
  }, 60);
});

Deno.test("a later patch hides an earlier one, and may delete a file", needsSmpq, () => {
  using shop = new Workshop();
  ["patch-A", "patch-2", "patch", "dbc"].forEach((name, i) => {
    const files = new Map(["0", "1", "2", "3"].slice(0, i + 1).map((file) => [file, u32(i)]));
    pack(join(shop.folder, `${name}.MPQ`), files);
  });
  pack(join(shop.folder, "patch-3.MPQ"), new Map([["3", u32(9)]]), "-D");
  using archives = new Archives(shop.folder);
  assert.deepEqual(["0", "1", "2", "3"].map((name) => archives.read(name)?.u32(0)), [0, 1, 2, undefined]);
});

Deno.test("a client that is wrong", needsSmpq, async (test) => {
  using shop = new Workshop();
  makeClient(shop.source);
  const data = (name: string) => join(shop.source, "data", name);

  await test.step("a folder above or below it names the right one", () => {
    for (const folder of [shop.folder, data("")]) {
      assert.throws(
        () => locateSource("client", folder),
        refusal(/holds no client.*Try --client ".*World of Warcraft"/),
      );
    }
    assert.throws(() => locateSource("cmangos", shop.source), refusal(/Try --client/));
    assert.throws(() => locateSource("client", data("dbc.MPQ")), refusal(/is a file\. Try --client/));
  });

  await test.step("a path that the shell has spoilt", () => {
    const typed = [["World", /spaces needs quotes/], ['World of Warcraft"', /backslash/], [
      "~/wow",
      /home folder/,
    ]];
    for (const [path, hint] of typed) {
      assert.throws(() => locateSource("client", join(shop.folder, path)), refusal(hint));
    }
  });

  await test.step("an archive that is missing is named, if the parts need it", () => {
    const needs = { "TERRAIN.mpq": "maps", "wmo.MPQ": "maps", "model.MPQ": "maps", "patch.MPQ": "dbc" };
    for (const [name, part] of Object.entries(needs)) {
      renameSync(data(name), data("aside"));
      assert.throws(
        () => locateSource("client", shop.source, [part]),
        refusal(RegExp(`is incomplete: it has no ${name}\\. Copy`, "i")),
      );
      if (part === "maps") assert.equal(locateSource("client", shop.source, ["dbc"]).kind, "client");
      renameSync(data("aside"), data(name));
    }
  });

  await test.step("a file that the system refuses to read or write", async () => {
    mkdirSync(data("patch-3.MPQ"));
    await assert.rejects(shop.extract(["dbc"]), refusal(/Cannot read .*patch-3\.MPQ: /));
    rmSync(data("patch-3.MPQ"), { recursive: true });
    mkdirSync(shop.output, { recursive: true });
    writeFileSync(join(shop.output, "maps"), "");
    await assert.rejects(shop.extract(["maps"]), refusal(/stopped at .*maps.*same command/));
    rmSync(shop.output, { recursive: true });
  });

  await test.step("a map with no land", async () => {
    pack(data("patch-3.MPQ"), new Map([["World/Maps/Cellar/Cellar.wdt", u32(0)]]), "-D");
    await assert.rejects(
      shop.extract(["maps"], [36]),
      refusal(/no tiles of map 36\. It lacks .*cellar\.wdt/),
    );
    rmSync(data("patch-3.MPQ"));
  });

  await test.step("a map that it does not have", async () => {
    await assert.rejects(shop.extract(["maps"], [0, 7]), refusal(/no map 7.*some of 0,.*36/));
    await assert.rejects(shop.extract(["dbc"], [7]), refusal(/no map 7/));
    rmSync(shop.output, { recursive: true });
    await assert.rejects(shop.extract(["nav"]), refusal(/Extract the part maps first/));
  });

  await test.step("a damaged tile is skipped, and a second extraction at once is refused", async () => {
    pack(data("patch-3.MPQ"), new Map([[ADT, landFiles().get(ADT)!.subarray(0, 50_000)]]));
    const [{ value }, { reason }] = await Promise.allSettled([shop.extract(["maps"]), shop.extract(["maps"])])
      .then((both) => both.sort((a, b) => a.status.localeCompare(b.status)));
    assert.deepEqual(value.parts.maps, tally(TILE_COUNT - 1, 0, 1));
    assert.match(value.faults[0], /Harrowdell_31_31\.adt in .*patch-3\.MPQ is damaged at offset \d+/);
    assert.match(reason.message, /Another extraction/);
  });

  await test.step("an earlier version", async () => {
    const spells = writeDbc({ ...SPELLS, fields: 162, recordBytes: 648 }, []);
    pack(data("patch-3.MPQ"), new Map([["DBFilesClient/Spell.dbc", spells]]));
    await assert.rejects(
      shop.extract(["dbc"]),
      refusal(/Spell\.dbc in .*patch-3\.MPQ is from another version/),
    );
    assert.equal(existsSync(join(shop.output, "tables.json")), false);
  });

  await test.step("a cut-off archive", async () => {
    truncateSync(data("TERRAIN.mpq"), 300_000);
    await assert.rejects(
      shop.extract(["dbc"]),
      refusal(/TERRAIN\.mpq is cut off at offset 300000.*Copy or download/),
    );
  });

  await test.step("a later version", () => {
    mkdirSync(data("expansion.MPQ"));
    assert.throws(() => locateSource("client", shop.source), refusal(/another version.*expansion\.MPQ/));
  });
});
