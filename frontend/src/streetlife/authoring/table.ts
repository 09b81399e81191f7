/** Figures as text, for a terminal or a page of Markdown. */

export function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted.length > 0 ? sorted[Math.floor(sorted.length / 2)] : Number.NaN;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percent(share: number): string {
  return Number.isNaN(share) ? "-" : `${Math.round(share * 100)}%`;
}

function cell(value: string | number): string {
  if (typeof value === "string") return value;
  return Number.isNaN(value) ? "-" : Math.round(value).toLocaleString("en");
}

export function table(head: string[], rows: (string | number)[][]): string {
  const cells = [head, head.map(() => "---"), ...rows.map((row) => row.map(cell))];
  const widths = head.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const line = (row: string[]) => row.map((each, column) => each.padEnd(widths[column]));
  return cells.map((row) => `| ${line(row).join(" | ")} |`).join("\n");
}
