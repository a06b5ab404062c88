// The JUnit formatter prints one time with `luxon`, which would load the locale data for that.

exports.DateTime = { fromMillis: (millis) => ({ toISO: () => new Date(millis).toISOString() }) };
