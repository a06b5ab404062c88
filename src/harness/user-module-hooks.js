// A user's module must share this copy of the package: with a second one, its `Refusal` would not
// be ours. So the package's name resolves to the copy that is running, and TypeScript and steps always
// load as ES modules, even where the user's package.json would make them CommonJS.

let entries = {};

export function initialize(data) {
  entries = data;
}

function entryOf(specifier) {
  return Object.hasOwn(entries, specifier) ? entries[specifier] : specifier;
}

function asModule(resolved) {
  // tsx marks the URL of a file that it takes for CommonJS, and would then load it as such.
  const url = resolved.url.replace(/(\?|%3F)tsx-commonjs.*/, '');
  return /\.(ts|steps\.js)(\?|$)/.test(url) ? { ...resolved, url, format: 'module' } : resolved;
}

/** For `module.register`. */
export async function resolve(specifier, context, next) {
  return asModule(await next(entryOf(specifier), context));
}

/** For `module.registerHooks`, which is also asked about each `require`. */
export function resolveInThread(specifier, context, next) {
  if (!context.conditions.includes('import')) return next(specifier, context);
  return asModule(next(entryOf(specifier), context));
}
