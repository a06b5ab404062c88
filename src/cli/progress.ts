/** Progress on stderr: one line that is rewritten on a terminal, and a line now and then in a log. */
export class Progress {
  private shownAt = performance.now();

  update(describe: () => string): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.shownAt < (isTTY ? 200 : 5000)) return;
    this.shownAt = performance.now();
    process.stderr.write(isTTY ? `\r\x1b[K${describe()}` : `${describe()}\n`);
  }

  say(line: string): void {
    this.clear();
    console.error(line);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
