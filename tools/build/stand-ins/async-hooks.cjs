// Cucumber's `world` for arrow functions slows every promise. Only a user's steps can want it, and
// those run on the main thread.

const { AsyncLocalStorage } = require('node:async_hooks');
const { isMainThread } = require('node:worker_threads');

class NoStorage {
  run(_store, callback) {
    return callback();
  }
}

exports.AsyncLocalStorage = isMainThread ? AsyncLocalStorage : NoStorage;
