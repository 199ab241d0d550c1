/** English that pages and menus both put together. */

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Such as "1 vote" or "3 votes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
