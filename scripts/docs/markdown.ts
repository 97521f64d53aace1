type Cell = string | number;

/** A Markdown table. Prettier lines up its columns afterwards. */
export function table(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const line = (cells: readonly Cell[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

export function code(text: Cell): string {
  return `\`${text}\``;
}
