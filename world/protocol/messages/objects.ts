/** Objects coming into sight, changing and leaving. */
import { compressed, type Layout, readItems } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromServer } from "../message.ts";
import type { ByteReader, ByteWriter } from "../../../lib/bytes.ts";
import { type UpdateBlock, updateBlock } from "../update_block.ts";

const MAX_INFLATED_BYTES = 1 << 20;

const blocks: Layout<readonly UpdateBlock[]> = {
  read(reader: ByteReader): UpdateBlock[] {
    const count = reader.u32();
    reader.u8(); // whether a transport is among them
    return readItems(reader, count, updateBlock);
  },
  write(writer: ByteWriter, all: readonly UpdateBlock[]): void {
    writer.u32(all.length);
    writer.u8(0);
    for (const block of all) updateBlock.write(writer, block);
  },
};

export const SMSG_UPDATE_OBJECT = fromServer("SMSG_UPDATE_OBJECT", { blocks });
export const SMSG_COMPRESSED_UPDATE_OBJECT = fromServer("SMSG_COMPRESSED_UPDATE_OBJECT", {
  blocks: compressed(blocks, MAX_INFLATED_BYTES),
});
export const SMSG_DESTROY_OBJECT = fromServer("SMSG_DESTROY_OBJECT", { guid });
