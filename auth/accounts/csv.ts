/** Reads the `name,password` table of an account file. No message quotes a cell, which may be a password. */
import { CsvError, type Info, parse } from "csv-parse/sync";
import { UserError } from "../../lib/errors.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_LINES_ABOVE_HEADER = 100;

export interface AccountRow {
  readonly line: number;
  readonly name: string;
  readonly password: string;
}

interface Header {
  readonly linesAbove: number;
  readonly delimiter: string;
  readonly columns: readonly string[];
}

export function lineError(line: number, cause: string): UserError {
  return new UserError(`Line ${line}: ${cause}`);
}

export function readAccountRows(text: string): AccountRow[] {
  const lines = text.split(/\r\n|\r|\n/), header = findHeader(lines), { columns } = header;
  const nameAt = columns.indexOf("name"), passwordAt = columns.indexOf("password");
  if (nameAt !== columns.lastIndexOf("name") || passwordAt !== columns.lastIndexOf("password")) {
    throw lineError(header.linesAbove + 1, "The header has name or password twice. Keep one of each.");
  }
  return parseTable(lines, header).filter(({ cells }) => !isHeader(cells)).map(({ line, cells }) => {
    // A cell too many, even an empty one, may be the end of a password that holds the separator.
    if (
      cells.length > columns.length ||
      cells.some((cell, index) => cell && !columns[index] && index > passwordAt)
    ) {
      const advice = `Put a value that holds ${JSON.stringify(header.delimiter)} in double quotes.`;
      throw lineError(line, `The row has more cells than the header. ${advice}`);
    }
    return { line, name: cells[nameAt] ?? "", password: cells[passwordAt] ?? "" };
  });
}

function columnName(cell: string): string {
  return cell.replaceAll('"', "").trim().toLowerCase();
}

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.map(columnName);
  return columns.includes("name") && columns.includes("password");
}

/** The header shows which separator the file uses. What stands above it is a title. */
function findHeader(lines: readonly string[]): Header {
  for (const [linesAbove, line] of lines.slice(0, MAX_LINES_ABOVE_HEADER + 1).entries()) {
    const delimiter = DELIMITERS.find((each) => isHeader(line.split(each)));
    if (delimiter) return { linesAbove, delimiter, columns: line.split(delimiter).map(columnName) };
  }
  throw new UserError(
    'There is no header. Start the file with the line "name,password", then one account a line.',
  );
}

function parseTable(
  lines: readonly string[],
  { linesAbove, delimiter }: Header,
): { line: number; cells: string[] }[] {
  const rows: { line: number; cells: string[] }[] = [];
  let nextLine = linesAbove + 1;
  const collect = (record: string[], info: Info): null => {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line: nextLine, cells });
    nextLine = linesAbove + info.lines + 1;
    return null;
  };
  try {
    parse(lines.slice(linesAbove).join("\n"), {
      delimiter,
      trim: true,
      relax_column_count: true,
      on_record: collect,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw lineError(
      nextLine,
      'A double quote is misplaced or never closed. Write a value that holds one as "a""b".',
    );
  }
  return rows;
}
