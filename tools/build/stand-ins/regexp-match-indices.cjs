// The package works out by itself, and slowly, what the `d` flag gives on every Node that we support.

const indexed = new WeakMap();

module.exports = (regexp, text) => {
  if (!indexed.has(regexp))
    indexed.set(regexp, new RegExp(regexp, `${regexp.flags.replace('d', '')}d`));
  const copy = indexed.get(regexp);
  copy.lastIndex = 0;
  return copy.exec(text);
};
