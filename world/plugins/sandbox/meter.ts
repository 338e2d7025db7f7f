/**
 * Rewrites a WebAssembly module so that it burns fuel, and traps when that runs out. QuickJS's own interrupts
 * come only between bytecodes, and one `indexOf` can run for seconds. This counts within the builtins too.
 */
import { ByteReader, ByteWriter } from "../../../lib/bytes.ts";

/** The names under which the rewritten module exports its fuel, and the pointer of its C stack. */
export const FUEL = "fuel";
export const STACK_POINTER = "stackPointer";
/** What it starts with. */
const ENDLESS_FUEL = 2 ** 31 - 1;

const HEADER_BYTES = 8;
const Section = { GLOBALS: 6, EXPORTS: 7, CODE: 10 } as const;
const Op = {
  UNREACHABLE: 0x00,
  LOOP: 0x03,
  IF: 0x04,
  END: 0x0b,
  BRANCH_TABLE: 0x0e,
  GLOBAL_GET: 0x23,
  GLOBAL_SET: 0x24,
  I32_CONST: 0x41,
  F32_CONST: 0x43,
  F64_CONST: 0x44,
  LESS: 0x48,
  SUBTRACT: 0x6b,
  SHIFT_RIGHT: 0x76,
  PREFIX: 0xfc,
} as const;
const Prefixed = { LAST_CONVERSION: 7, MEMORY_COPY: 10, MEMORY_FILL: 11 } as const;
const NO_RESULT = 0x40;
const GLOBAL_KIND = 3;
const FULL_COUNTER = [0x7f, 1, Op.I32_CONST, ...numberBytes(ENDLESS_FUEL), Op.END];
/** Copying 16 bytes costs what one turn of a loop does. */
const BYTES_PER_FUEL_LOG2 = 4;

/** Ranges of opcodes, with how many LEB128 numbers follow each. */
const IMMEDIATES: readonly (readonly [first: number, last: number, count: number])[] = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x24, 1], // locals and globals
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory.size, memory.grow, integer constants
  [0x45, 0xc4, 0], // arithmetic
];
const IMMEDIATE_COUNTS = Array.from(
  { length: 256 },
  (_, op) => IMMEDIATES.find(([first, last]) => op >= first && op <= last)?.[2],
);

/** For a module of Emscripten's, which imports no globals and keeps its stack pointer in the first. */
export function metered(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const reader = new ByteReader(module), writer = new ByteWriter(2 * module.length);
  writer.bytes(reader.bytes(HEADER_BYTES));
  let fuel = 0;
  while (reader.remaining > 0) {
    const id = reader.u8(), section = reader.bytes(readNumber(reader));
    writer.u8(id);
    if (id === Section.GLOBALS) {
      fuel = readNumber(new ByteReader(section));
      writeSized(writer, extended(section, [FULL_COUNTER, FULL_COUNTER]));
    } else if (id === Section.EXPORTS) {
      writeSized(writer, extended(section, [exportOf(FUEL, fuel), exportOf(STACK_POINTER, 0)]));
    } else writeSized(writer, id === Section.CODE ? meteredCode(section, chargesOn(fuel)) : section);
  }
  return new Uint8Array(writer.written());
}

interface Charges {
  readonly step: Uint8Array;
  /** For the length that is on top of the stack. */
  readonly bulk: Uint8Array;
}

function chargesOn(fuelIndex: number): Charges {
  const fuel = numberBytes(fuelIndex), length = numberBytes(fuelIndex + 1);
  const burn = (amount: readonly number[]): number[] => [
    ...[Op.GLOBAL_GET, ...fuel, ...amount, Op.SUBTRACT, Op.GLOBAL_SET, ...fuel],
    ...[Op.GLOBAL_GET, ...fuel, Op.I32_CONST, 0, Op.LESS, Op.IF, NO_RESULT, Op.UNREACHABLE, Op.END],
  ];
  const share = [Op.GLOBAL_GET, ...length, Op.I32_CONST, BYTES_PER_FUEL_LOG2, Op.SHIFT_RIGHT];
  return {
    step: Uint8Array.from(burn([Op.I32_CONST, 1])),
    bulk: Uint8Array.from([Op.GLOBAL_SET, ...length, ...burn(share), Op.GLOBAL_GET, ...length]),
  };
}

function meteredCode(section: Uint8Array, charges: Charges): Uint8Array {
  const reader = new ByteReader(section),
    writer = new ByteWriter(2 * section.length),
    count = readNumber(reader);
  writer.bytes(Uint8Array.from(numberBytes(count)));
  for (let i = 0; i < count; i++) {
    writeSized(writer, meteredFunction(reader.bytes(readNumber(reader)), charges));
  }
  return writer.written();
}

/** Only calls, loops and copies can take longer than the code is long. */
function meteredFunction(body: Uint8Array, { step, bulk }: Charges): Uint8Array {
  const reader = new ByteReader(body), writer = new ByteWriter(2 * body.length);
  const offset = (): number => body.length - reader.remaining;
  let copied = 0;
  const insert = (at: number, code: Uint8Array): void => {
    writer.bytes(body.subarray(copied, copied = at));
    writer.bytes(code);
  };
  skipNumbers(reader, 2 * readNumber(reader)); // The locals.
  insert(offset(), step);
  while (reader.remaining > 0) {
    const start = offset(), op = reader.u8();
    if (op !== Op.PREFIX) skipImmediates(reader, op);
    else if (skipPrefixed(reader)) insert(start, bulk);
    if (op === Op.LOOP) insert(offset(), step);
  }
  writer.bytes(body.subarray(copied));
  return writer.written();
}

function skipImmediates(reader: ByteReader, op: number): void {
  if (op === Op.F32_CONST || op === Op.F64_CONST) reader.bytes(op === Op.F32_CONST ? 4 : 8);
  else if (op === Op.BRANCH_TABLE) skipNumbers(reader, readNumber(reader) + 1);
  else skipNumbers(reader, IMMEDIATE_COUNTS[op] ?? unknown(op));
}

/** Whether it copies or fills memory. */
function skipPrefixed(reader: ByteReader): boolean {
  const op = readNumber(reader);
  if (op <= Prefixed.LAST_CONVERSION) return false;
  skipNumbers(reader, op === Prefixed.MEMORY_COPY ? 2 : op === Prefixed.MEMORY_FILL ? 1 : unknown(op));
  return true;
}

function unknown(op: number): never {
  throw new Error(`The meter does not know the WebAssembly instruction ${op}`);
}

function extended(section: Uint8Array, entries: readonly (readonly number[])[]): Uint8Array {
  const reader = new ByteReader(section), count = readNumber(reader) + entries.length;
  return Uint8Array.from([...numberBytes(count), ...reader.bytes(reader.remaining), ...entries.flat()]);
}

function exportOf(name: string, global: number): number[] {
  return [name.length, ...new TextEncoder().encode(name), GLOBAL_KIND, ...numberBytes(global)];
}

function writeSized(writer: ByteWriter, bytes: Uint8Array): void {
  for (const byte of numberBytes(bytes.length)) writer.u8(byte);
  writer.bytes(bytes);
}

function readNumber(reader: ByteReader): number {
  const byte = reader.u8();
  return byte < 0x80 ? byte : byte - 0x80 + 0x80 * readNumber(reader);
}

function skipNumbers(reader: ByteReader, count: number): void {
  while (count > 0) if (reader.u8() < 0x80) count--;
}

function numberBytes(value: number): number[] {
  return value < 0x80 ? [value] : [value & 0x7f | 0x80, ...numberBytes(value >>> 7)];
}
