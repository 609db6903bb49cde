// RUN: check - < <(printf 'const a = 1; // caf\xe9\n')
// RUN: check - < <(printf 'const a = 1; // one null character in a line of text: \0\n')
// RUN: check - < <(printf 'const\xc2\xa0a = 1;\n')
