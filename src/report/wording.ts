export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** One line in which a file's text cannot drive a terminal or break XML. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
