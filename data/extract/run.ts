import type { FolderFiles } from "../client/files.ts";
import type { Gaps } from "./job.ts";
import type { Journal } from "./journal.ts";

/** What the parts of one extraction share. */
export interface Run {
  readonly files: FolderFiles;
  readonly journal: Journal;
  readonly gaps: Gaps;
  /** Absent for all. */
  readonly maps?: readonly number[];
  readonly report: (line: string) => void;
}
