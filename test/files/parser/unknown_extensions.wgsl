// Each directive offers only the names that it takes.
enable bogus;
requires bogus;
const half = 1h;
