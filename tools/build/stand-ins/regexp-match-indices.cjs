// Stands in for the package `regexp-match-indices`, which works out by itself, and slowly, what the
// `d` flag gives on every Node that we support. Cucumber tries each step's pattern on each line, so
// a pattern is not even compiled until a line has its words.

const PREPARED = Symbol();
let latest = { text: '', pairs: 0 };

/** Some text that every match holds: words that stand outside all groups and classes. */
function requiredText({ source, flags }) {
  let outer = source.replace(/\\.|\[(?:\\.|[^\]])*\]/g, '.');
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, '.');
  if (flags !== '' || outer.includes('|')) return '';
  const runs = outer.match(/ [a-z ]*(?![?*{])/g) ?? [];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}

/** A bit for each pair of neighbouring letters. A text has all the bits of any part of it. */
function pairsIn(text) {
  let pairs = 0;
  for (let at = 1; at < text.length; at++)
    pairs |= 1 << (text.charCodeAt(at - 1) * 7 + text.charCodeAt(at));
  return pairs;
}

function prepare(regexp) {
  const required = requiredText(regexp);
  regexp[PREPARED] = { required, pairs: pairsIn(required), indexed: undefined };
  return regexp[PREPARED];
}

module.exports = (regexp, text) => {
  const entry = regexp[PREPARED] ?? prepare(regexp);
  if (text !== latest.text) latest = { text, pairs: pairsIn(text) };
  if ((entry.pairs & ~latest.pairs) !== 0 || !text.includes(entry.required)) return null;
  entry.indexed ??= new RegExp(regexp, `${regexp.flags.replace('d', '')}d`);
  entry.indexed.lastIndex = 0;
  return entry.indexed.exec(text);
};
