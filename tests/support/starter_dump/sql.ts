/** A table as `mysqldump` writes it. */
import type { Row } from "./cells.ts";

export function dumpTable(name: string, rows: readonly Row[], sample: Row): string {
  const columns = Object.keys(sample).map((column) => {
    const cells = rows.map((row) => row[column]);
    const type = typeof sample[column] === "string"
      ? "text"
      : cells.every(Number.isInteger)
      ? "int"
      : "float";
    return `  \`${column}\` ${type} NOT NULL`;
  });
  const values = rows.map((row) => `(${Object.keys(sample).map((column) => literal(row[column]))})`);
  return [
    `--\n-- Table structure for table \`${name}\`\n--\n`,
    `DROP TABLE IF EXISTS \`${name}\`;`,
    `CREATE TABLE \`${name}\` (\n${columns.join(",\n")}\n) ENGINE=MyISAM DEFAULT CHARSET=utf8mb3;\n`,
    `LOCK TABLES \`${name}\` WRITE;`,
    `/*!40000 ALTER TABLE \`${name}\` DISABLE KEYS */;`,
    ...values.length > 0 ? [`INSERT INTO \`${name}\` VALUES ${values};`] : [],
    `/*!40000 ALTER TABLE \`${name}\` ENABLE KEYS */;`,
    "UNLOCK TABLES;\n",
  ].join("\n");
}

function literal(cell: number | string): string {
  return typeof cell === "number"
    ? String(cell)
    : `'${cell.replace(/['"\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
}
