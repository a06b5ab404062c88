// It marks the classes of Cucumber's messages for parsing, and we never parse one.

exports.Type = () => () => undefined;
