// The shapes of generated expressions. Every one has exactly one right value: no index is out of
// range and no float is rounded. A placeholder that a pattern repeats gets the same text each time.
//
//   $a $b $c  operands of the pattern's type     $i $u $f $q  an i32, a u32, an f32, a bool
//   $v $w     variables of that type             $V $W $F     vectors of i32, u32 and f32
//   $S $A     a Pair, an array
//   $r $n     one of that type, or a u32, that is known only at run time, until it is folded
//   $k $j     literals    $l $h  literals, in order    $d $e  divisors    $p  a power of two
//   $m        a mask      $s $t  shift counts          $x     an index below 4
//   $C $D     comparisons $O $P  operators             $M $N  min or max

/** @param {string} text Patterns, each ended by a semicolon. */
const list = (text) => text.split(/;\s*/).flatMap((pattern) => pattern.trim() || []);

/** For integers and their vectors. */
const ARITHMETIC = list(`
  ($a $O $b); ($a $O $b); ($a $O $k); ($k $O $a); (~$a); $M($a, $b); $M($a, $k); abs($a);
  select($a, $b, $q); select($k, $j, $q); clamp($a, $l, $h); clamp($a, $r, $b);
  ($a / $d); ($a % $d); ($a / $r); ($a % $r); ($a & $m); ($a | $m);
  ($a $O $a); (($a $O $b) $P $a); (($a $O $b) $P $b); ($a $O ($b $P $a)); (($a $O $k) $P $j);
  (($a $O $k) $P ($b $O $j)); (($a $O $b) $P ($a $O $c)); (($k - $a) $O $j); ($k - ($a $O $j));
  $M($N($a, $b), $a); $M($N($a, $k), $j); $M($a + $k, $a + $j); $M($a, $a $O $k);
  (($a * $d) / $e); (($a * $d) % $e); (($a / $d) / $e); (($a % $d) % $e); (($a + $k) % $d);
  ((($a / $d) * $d) + ($a % $d)); ($a - (($a / $d) * $d)); ((($a * $p) + $k) % $p);
  (((($a & $m) * $d) + $k) / $d); ((($a * $d) + ($b % $d)) / $d); (($a % $d) / $e);
  (($a * $k) $O ($a * $j)); (($a * $r) / $r); ((($a * $r) + $b) % $r); (($a / $r) * $r + $a % $r);
  (~$a $O ~$b); ($a $O ~$a); ($M($a, $b) $O $N($a, $b)); clamp(clamp($a, $r, $b), $r, $b);
  select(select($a, $b, $q), $c, $q); countOneBits($a); countLeadingZeros($a); countTrailingZeros($a); firstLeadingBit($a);
  firstTrailingBit($a); reverseBits($a); extractBits($a, $n, $s); insertBits($a, $b, $s, $n);`);

const INTEGER = list(`
  ($r << $s); ($a >> $s); ($a << $n); ($a >> $n); (($r << $s) >> $t); (($r >> $s) << $t);
  (($r << $s) << $t); (($a >> $s) >> $t); (($a >> $s) & $m); (($r << $s) | ($b & $m));
  select($a, $b, $a $C $b); select($a, $b, $b $C $a);
  select($v, $k, $v $C $k); select($v $O $j, $v % $d, $v $C $k);
  ($M($v, $k) % $d); ($M($v, $k) / $d); ($v % $d); ($v % $d); ($v & $m); $M($v, $k); ($v + $k); ($v - $k); ($v * $d); ($v / $d);`);

/** For floats and their vectors. */
const BOUNDS = list(`
  $M($a, $b); $M($a, $k); $M($k, $a); $M($N($a, $b), $a); $M($a, $N($b, $a)); $M($N($a, $k), $j);
  clamp($a, $l, $h); $M(clamp($a, $l, $h), $k); clamp($M($a, $k), $l, $h); saturate($a);
  (- $a); abs($a); floor($a); select($a, $b, $q); ($a * 1f); ($a + 0f); ($a - $a);`);

/** Conditions on integers of one type. */
export const COMPARISONS = list(`
  ($v $C $k); ($v $C $k); ($v $C $k); ($k $C $v); ($v $C $w); ($a $C $k); ($a $C $k); ($a $C $b);
  (($v % $d) $C $k); (($v & $m) $C $k); (($v $O $j) $C $k); (($v + $k) $C $v); (($v / $d) $C $k);
  (($v $O $k) $C ($w $O $k)); (($v + $k) $C ($v + $j)); (($v - $w) $C $k); (($v >> $s) $C $k);
  ($M($v, $w) $C $v); ($M($v, $w) $C $k); (clamp($v, $l, $h) $C $k); (select($k, $j, $q) $C $k);
  (($v $C $k) && ($v $D $j)); (($v $C $k) || ($v $D $j)); (($v $C $w) && ($w $D $v));
  (($v * $d) $C ($w * $d)); (abs($v) $C $k); (~$v $C $k);
  (($v $O $w) $C ($v $O $a)); (($v $C $w) && (($v + $k) $D $w)); (($v $C $w) || ($v $D $w));`);

export const FLOAT_COMPARISONS = list('($a $C $b); ($v $C $k); ($v $C $v); ($M($v, $k) $C $j);');

/** @type {Record<string, string[]>} */
export const PATTERNS = {
  i32: [
    ...ARITHMETIC,
    ...INTEGER,
    ...list(`
      (- $a); (-(- $a)); ($r / -1i); ($r % -1i); sign($a); i32($u); i32($q); bitcast<i32>($u);
      i32(clamp($f, -999f, 999f) * 4f); $V.x; $V[$x & 1u]; dot($V, vec2($a, $k)); $S.low;
      (TABLE[$x] + $a); ((TABLE[$n % 4u] + 1) / $r);`),
  ],
  u32: [
    ...ARITHMETIC,
    ...INTEGER,
    ...list('u32($i); u32($i); u32($q); bitcast<u32>($i); $W.z; $W[$u % 3u]; $S.high; $A[$x];'),
  ],
  bool: list(`
    (!$a); ($a && $b); ($a || $b); ($a & $b); ($a | $b); ($a == $b); ($a != $b); ($a && !$a);
    ($a || ($a && $b)); select($a, $b, $c); bool($u); any($V $C vec2($i)); all($W $C vec3($u));`),
  f32: [
    ...BOUNDS,
    ...list('f32($i % 64i); (f32($u & 255u) * 0.25f); (f32($i >> 24u) + 0.5f); f32($q); $F.x;'),
  ],
  'vec2<f32>': [...BOUNDS, ...list('vec2($f, 1f); vec2<f32>($V % 64i); $a.yx;')],
  'vec2<i32>': [
    ...ARITHMETIC,
    ...list('vec2($i, $V.y); vec2($i); $a.yx; vec2<i32>($W.zx); (- $a);'),
  ],
  'vec3<u32>': [
    ...ARITHMETIC,
    ...list(`
      vec3($u, 1u, $n); vec3($W.yx, $u); $a.zzx; ($a * $u); ($a % $n); ($a >> vec3($n, 1u, $s));
      select($a, $b, $a $C $k);`),
  ],
  Pair: list('Pair($i, $u); Pair($S.low, $u); Pair();'),
  Box: list('Box($S, $A, $q); Box();'),
  'array<u32, 4>': list('array($u, 1u, $n, $u); array<u32, 4>(); array(3u, 5u, 8u, $u);'),
};

/** A value that folds to the variable `$a`, and then an index that writes the variable. */
export const POKES = list(`
  ($a + 0i)[poke(&$a)]; max($a, $a)[poke(&$a)]; vec2($a.x, $a.y)[poke(&$a)];
  ($a * 1i).yx[poke(&$a)]; array($a, $a)[1][poke(&$a)];`);

export const INDICES = list('($u % 4u); ($u & 3u); min($u, 3u); ($u >> 30u); 0u; 1u; 3u;');

/**
 * The parts of a variable: its type, the part's type, and how to reach the part.
 * @type {[string, string, string][]}
 */
export const PARTS = [
  ['vec2<i32>', 'i32', '.y'],
  ['vec2<i32>', 'i32', '[$x & 1u]'],
  ['vec2<i32>', 'vec2<i32>', '.yx'],
  ['vec3<u32>', 'u32', '.x'],
  ['vec3<u32>', 'u32', '.zx.y'],
  ['vec3<u32>', 'vec3<u32>', '.zxy'],
  ['vec2<f32>', 'f32', '.y'],
  ['Pair', 'i32', '.low'],
  ['Pair', 'u32', '.high'],
  ['array<u32, 4>', 'u32', '[$x]'],
  ['Box', 'Pair', '.pair'],
  ['Box', 'i32', '.pair.low'],
  ['Box', 'u32', '.items[$x]'],
  ['Box', 'bool', '.is_set'],
];

/** Turns `$a`, of each type, into a u32 that depends on all of it. @type {Record<string, string>} */
export const DIGESTS = {
  i32: 'u32($a)',
  u32: '$a',
  bool: 'u32($a)',
  f32: 'u32(clamp($a, -999f, 999f) * 4f + 4000f)',
  'vec2<i32>': 'u32(dot($a, vec2(1, 31)))',
  'vec3<u32>': 'dot($a, vec3(1, 31, 961))',
  'vec2<f32>': 'dot(vec2<u32>(clamp($a, vec2(-999f), vec2(999f)) * 4f + 4000f), vec2(1, 9001))',
  Box: '(u32($v.pair.low) + $v.items[2] * 31u + u32($v.is_set))',
  Pair: '(u32($v.low) + $v.high * 31u)',
  'array<u32, 4>': '($v[0] + $v[1] * 31u + $v[2] * 961u + $v[3] * 29791u)',
};
