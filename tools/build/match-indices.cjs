// Stands in for the package `regexp-match-indices`, which works out by itself, and slowly, what the
// `d` flag gives on every Node that we support. Cucumber tries each step's pattern on each line, so
// a pattern is not even compiled until a line has its words.

const prepared = new WeakMap();

/** Some text that every match holds: words that stand outside all groups and classes. */
function requiredText({ source, flags }) {
  let outer = source.replace(/\\.|\[(?:\\.|[^\]])*\]/g, '.');
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, '.');
  if (flags !== '' || outer.includes('|')) return '';
  const runs = outer.match(/ [a-z ]*(?![?*{])/g) ?? [];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}

function prepare(regexp) {
  const entry = { required: requiredText(regexp), indexed: undefined };
  prepared.set(regexp, entry);
  return entry;
}

module.exports = (regexp, text) => {
  const entry = prepared.get(regexp) ?? prepare(regexp);
  if (!text.includes(entry.required)) return null;
  entry.indexed ??= new RegExp(regexp, `${regexp.flags.replace('d', '')}d`);
  entry.indexed.lastIndex = 0;
  return entry.indexed.exec(text);
};
