// Cucumber parses every step's expression at the start, and tries each on every line. Here one is
// not even parsed until a line has its words.

const real = require('@cucumber/cucumber-expressions');

const PARAMETER = /\{([\w =-]*)\}/g;
/** Such as `block(s)` or `is/are`. */
const WORD = /^([\w'",.:=%-]+(\([a-z]+\))?(\/[a-z]+)*)?$/;

let latest = { text: '', pairs: 0 };

/** A bit for each pair of neighbouring letters. A text has all the bits of any part of it. */
function pairsIn(text) {
  let pairs = 0;
  for (let at = 1; at < text.length; at++)
    pairs |= 1 << (text.charCodeAt(at - 1) * 7 + text.charCodeAt(at));
  return pairs;
}

/** Text that every match holds. Undefined for an expression that may be faulty. */
function requiredText(source, registry) {
  const words = source
    .replace(PARAMETER, (all, name) => (registry.lookupByTypeName(name) ? ' ' : all))
    .split(' ');
  if (!words.every((word) => WORD.test(word))) return undefined;
  const runs = source.replace(PARAMETER, '\n').split(/\n|\S*\/\S*|\(.*?\)/);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

class CucumberExpression {
  constructor(source, registry) {
    const required = requiredText(source, registry);
    this.source = source;
    this.registry = registry;
    this.required = required ?? '';
    this.pairs = pairsIn(this.required);
    this.parsed =
      required === undefined ? new real.CucumberExpression(source, registry) : undefined;
  }

  match(text) {
    if (text !== latest.text) latest = { text, pairs: pairsIn(text) };
    if ((this.pairs & ~latest.pairs) !== 0 || !text.includes(this.required)) return null;
    this.parsed ??= new real.CucumberExpression(this.source, this.registry);
    return this.parsed.match(text);
  }
}

module.exports = { ...real, CucumberExpression };
