// RUN: check - < <(printf 'const a = '; printf '(%.0s' {1..256})
// RUN: check - < <(printf 'fn f() '; printf '{%.0s' {1..256})
// RUN: check - < <(echo 'alias A0 = f32;'; for i in {1..256}; do echo "alias A$i = array<A$((i - 1)), 1>;"; done)
