// A long run holds 50,000 ids, and Node builds each UUID out of twenty joined strings.

let next = require('node:worker_threads').threadId * 1e8;

exports.uuid = () => () => String(next++);
