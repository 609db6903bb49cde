// RUN: fold all.wgsl --override fast=false | tee once.wgsl
// RUN: fold once.wgsl | cmp - once.wgsl
// RUN: fold - --override fast=false < <(sed 's/$/\r/' all.wgsl) | cmp - once.wgsl
// RUN: fold all.wgsl --override fast=false --entry main --minify | tee small.wgsl
// RUN: fold small.wgsl --minify | cmp - small.wgsl
// FILE: all.wgsl
// Copyright 2026 The Authors.
// All rights reserved.

// What the file is for.

enable subgroups;

override fast = true;  // Chosen by the host.

/* Where sums go.
   One for each invocation. */
@group(0) @binding(0) var<storage, read_write> sums: array<u32>;

struct Pair {
  // Above a member.
  a: u32,  // Beside one.

  b: u32,
  // After the last.
}

const TABLE = array(
  1u,  // First.
  // Second.
  2u,
);

fn add(
  x: u32,  // A parameter.
  y: u32,
) -> u32 {  // After the brace.
  return x /* within */ + y;
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  // Goes with what it describes.
  let unused = i * 2;  // So does this.
  var sum = add(i, TABLE[i]);
  if fast {
    /*! A licence in code that goes. */
    // Goes too.
    sum = subgroupAdd(sum);

    // And this.
  } else {
    // Stays.
    sum += 1;
  }

  switch sum {
    // Above a case.
    case 1: { sum = 5; }  // Beside one.
    default: {
      // All that there is.
    }
  }
  if sum > 7 {
    sum = 7;
  }
  // Above an else.
  else {
    sum *= 2;
  }
  sums[i] = sum;
  // At the end of a block.
}

// At the end of the file.
