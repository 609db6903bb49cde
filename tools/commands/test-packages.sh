# shellcheck shell=bash
# test-packages [NAME...]: Build and run the c, vulkan, cmake and bazel examples outside the checkout

source "$root/tools/package.sh"
source "$root/tools/peers.sh"

# Commits the working tree to a repository of its own, so that uncommitted changes are tested too.
make_repository() {
  mkdir "$scratch/sheen"
  git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -c -C "$root" --null --ignore-failed-read -T - | tar -x -C "$scratch/sheen"
  git -C "$scratch/sheen" init -q -b main
  git -C "$scratch/sheen" add -A
  git -C "$scratch/sheen" -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm Test
}

# prints_expected COMMAND...: fails unless the command prints the example's expected.txt.
prints_expected() { "$@" | diff -u expected.txt -; }

check_shared_library() {
  local size foreign
  size=$(wc -c <"$1")
  echo "libsheen.so is $size bytes"
  ((size < 3200000)) || die "libsheen.so must be under 3.2 MB"
  foreign=$(nm -DCj --defined-only "$1" | sed -E '/^sheen(_|::)/d')
  [[ -z $foreign ]] || die "libsheen.so exports $foreign"
  diff <(grep -oE 'sheen_\w+\(' "$root/include/sheen/sheen.h" | tr -d '(' | sort -u) \
    <(nm -Dj --defined-only "$1" | grep ^sheen_ | sort) || die "libsheen.so does not match sheen.h"
}

# check_unused_parts_are_dropped PROGRAM: for a program that only checks and evaluates.
check_unused_parts_are_dropped() {
  local symbols
  symbols=$(nm -C --defined-only "$1")
  [[ $symbols == *sheen::Compile* ]] || die "$1 has no symbols to look at"
  [[ $symbols != *SatSolver* && $symbols != *sheen::spirv::* ]] || die "$1 holds parts that it does not call"
}

# unpack FOLDER: makes the release archive, and unpacks it there.
unpack() {
  need_programs cc:gcc
  make_package
  mkdir "$1"
  tar -xzf "$package" -C "$1" --strip-components=1
}

test_c() {
  local flags prefix=$scratch/unpacked
  [[ -d $prefix ]] || unpack "$prefix"
  check_shared_library "$prefix/lib/libsheen.so"
  [[ $("$prefix/bin/sheen" eval -e 1+1) == 2 ]] || die "the unpacked tool cannot add"

  read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs sheen)
  cc -std=c99 -Wall -Wextra -Wpedantic -Werror main.c "${flags[@]}" -Wl,-rpath,"$prefix/lib" -o main
  prints_expected ./main
  cc main.c -I"$prefix/include" "$prefix/lib/libsheen.a" -lstdc++ -lm -pthread -o static_main
  prints_expected ./static_main
  c++ -std=c++20 ../cmake/main.cc "${flags[@]}" -Wl,-rpath,"$prefix/lib" -o ../cmake/main
  (cd ../cmake && prints_expected ./main)

  if { ldd main static_main "$prefix/bin/sheen" 2>&1 || true; } | grep absl; then
    die "the archive needs the system's Abseil"
  fi
}

# check_cmake_shaders FOLDER: shaders are made again when an import changes, and only then.
check_cmake_shaders() {
  c++ -fsyntax-only -xc++ -include "$1/shaders/mesh-true-4.h" /dev/null
  [[ $(cmake --build "$1") != *Generating* ]] || die "CMake made shaders again for no reason"
  touch ../project/shaders/lighting/lights.wesl
  [[ $(cmake --build "$1" | grep -c Generating) == 4 ]] || die "CMake missed a changed import"
}

test_vulkan() {
  local flags prefix=$scratch/unpacked
  [[ -d $prefix ]] || unpack "$prefix"
  need_test_tools
  need_lavapipe
  read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs sheen vulkan)
  cc -std=c99 -Wall -Wextra -Wpedantic -Werror main.c "${flags[@]}" -Wl,-rpath,"$prefix/lib" -o main
  prints_expected ./main
}

test_cmake() {
  local flags prefix=$scratch/installed
  need_programs cmake:cmake ninja:ninja-build
  export CMAKE_GENERATOR=Ninja CMAKE_BUILD_PARALLEL_LEVEL
  CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
  # Without optimisation, which would take most of the time.
  cmake -B fetched -DCMAKE_BUILD_TYPE=None -DSHEEN_GIT_URL="$url" -DSHEEN_INSTALL=ON
  cmake --build fetched
  prints_expected fetched/main
  check_unused_parts_are_dropped fetched/main

  cmake --install fetched --prefix "$prefix"
  [[ $("$prefix/bin/sheen" eval -e 1+1) == 2 ]] || die "the installed tool cannot add"
  cmake -B found -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build found
  prints_expected found/main
  check_cmake_shaders found
  read -ra flags < <(pkg-config --cflags --libs "$(find "$prefix" -name sheen.pc)")
  c++ -std=c++20 main.cc "${flags[@]}" -o main
  prints_expected ./main
}

# Bazel without a lasting server, and without optimisation, which halves its time. Its own
# files may be under /tmp, which its sandbox would hide from a test.
example_bazel() {
  "${bazel_command[@]}" --batch --output_base="$scratch/output" "$1" "${bazel_options[@]}" \
    --host_compilation_mode=fastbuild --noincompatible_sandbox_hermetic_tmp \
    --show_progress_rate_limit=30 "${@:2}"
}

use_workspace() {
  local stub
  bazel_options=(--noenable_bzlmod)
  for stub in "$root"/bazel/stubs/*; do bazel_options+=("--override_repository=${stub##*/}=$stub"); done
}

# Stands in for the modules that Bazel itself needs, so that no registry is asked.
use_bzlmod() {
  local name modules=$scratch/modules
  cp -r "$root/bazel/stubs" "$modules"
  cp -r "$(example_bazel info install_base)/platforms" "$modules"
  bazel_options=(--noenable_workspace --lockfile_mode=off)
  for name in apple_support buildozer platforms protobuf rules_{cc,java,license,proto,python} zlib; do
    mkdir -p "$modules/$name"
    echo "module(name = '$name')" >"$modules/$name/MODULE.bazel"
    bazel_options+=("--override_module=$name=$modules/$name")
  done
  echo 'use_repo(use_extension("//host:extension.bzl", "host_platform"), "host_platform")' \
    >>"$modules/platforms/MODULE.bazel"
}

# Tries the attributes that the example does not show.
check_other_attributes() {
  mkdir -p other/include
  printf '#ifndef X\n#define X 1\n#endif\n' >other/include/size.wgsl
  printf '#import size\n@compute @workgroup_size(X, 1, Z) fn main() {}\n' >other/b.wgsl
  echo '{"maxComputeWorkgroupSizeZ": 65}' >other/limits.json
  echo '@vertex fn v() -> @builtin(position) vec4f { return vec4f(); } @fragment fn f() {}' >other/c.wgsl
  printf 'requires swizzle_assignment;\ndiagnostic(off, nope);\n' >other/new.wgsl
  echo 'fn one(x: f32) -> f32 { return x - x; } fn two(x: f32) -> f32 { return x - x; }' >other/a.wgsl
  echo 'enable f16;' >other/half.wgsl
  printf '#import size\nfn test_x() -> bool { return X == 1; }\n' >other/t.wgsl
  cat >other/BUILD <<'END'
load("@sheen//bazel:wgsl.bzl", "wgsl_check", "wgsl_compile", "wgsl_fold", "wgsl_library", "wgsl_link", "wgsl_test")
wgsl_library(name = "inner", srcs = ["include/size.wgsl"], includes = ["include"])
wgsl_library(name = "outer", deps = [":inner"])
wgsl_link(name = "wide", src = "b.wgsl", deps = [":outer"], preprocess = True, conditions = {"Z": "65"},
          variants = {"X": ["", "2"]}, limits = "limits.json", entry = "main", source_map = True)
wgsl_compile(name = "stages", src = "c.wgsl", entry = "v", other_entry = "f", debug_info = True)
wgsl_compile(name = "header", src = "c.wgsl", format = "c", fold = True)
wgsl_check(name = "strict", srcs = ["new.wgsl"], target = "baseline", warnings = {"all": "deny"})
wgsl_fold(name = "one", src = "a.wgsl", finite_math = ["one"], minify = True, out = "named.txt")
wgsl_fold(name = "both", src = "a.wgsl", finite_math = ["*"])
wgsl_check(name = "half", srcs = ["half.wgsl"], disable_features = ["f16"])
wgsl_test(name = "passes", srcs = ["t.wgsl"], deps = [":outer"], preprocess = True)
wgsl_test(name = "fails", srcs = ["t.wgsl"], deps = [":outer"], preprocess = True, variants = {"X": ["1", "2"]})
END
  if example_bazel build --keep_going //other:all 2>errors; then die "f16 was not turned off"; fi
  grep '^other/half.wgsl:[0-9:]* error:' errors
  [[ $(grep -c '^other/new.wgsl:[0-9:]* error:' errors) == 2 ]] || die "a target or a warning was not set"
  grep -F '(1, 1, 65)' bazel-bin/other/wide-unset.wgsl
  grep -F '(2, 1, 65)' bazel-bin/other/wide-2.wgsl
  grep -q include/size.wgsl bazel-bin/other/wide-unset.wgsl.map
  grep -q c.wgsl bazel-bin/other/stages.v.spv
  [[ -s bazel-bin/other/stages.f.spv ]] || die "the second stage was not compiled"
  grep header_f_spirv bazel-bin/other/header.h
  grep -x 'fn .*{return 0;}fn .*{return .-.;}' bazel-bin/other/named.txt
  [[ $(grep -c 'return 0.0f;' bazel-bin/other/both.wgsl) == 2 ]] || die "'*' missed a function"
  if example_bazel test //other:passes //other:fails >errors; then die "a wrong test passed"; fi
  grep '^//other:passes .*PASSED' errors
  grep -F "'test_x' returned false" bazel-testlogs/other/fails/test.xml
}

test_bazel() {
  find_bazel
  sed -i "s|SHEEN_GIT_URL|$url|; s|SHEEN_COMMIT|$(git -C "$scratch/sheen" rev-parse HEAD)|" WORKSPACE MODULE.bazel
  use_workspace
  example_bazel build --nobuild //... @sheen//:{c_api,shared_library}
  use_bzlmod
  example_bazel build //...
  prints_expected bazel-bin/main bazel-bin/histogram_small.wgsl
  if cmp -s bazel-bin/tint-{false,true}.spv; then die "two variants are the same"; fi
  check_other_attributes

  echo 'const wrong: u32 = -1;' >>histogram.wgsl
  if example_bazel build //:shaders 2>errors; then die "wgsl_check accepted a wrong shader"; fi
  grep '^histogram.wgsl:[0-9:]* error:' errors
}

# check_shown PAGE FILE...: fails unless the page of the docs shows each file of examples/ in full.
check_shown() {
  local file
  for file in "${@:2}"; do
    [[ $(<"$root/docs/$1") == *"$(<"$root/examples/$file")"* ]] ||
      die "docs/$1 does not show examples/$file as it is"
  done
}

check_shown embedding.md c/main.c cmake/main.cc
check_shown packages.md bazel/{MODULE.bazel,WORKSPACE} bazel/BUILD cmake/CMakeLists.txt
(($# > 0)) || set -- c vulkan cmake bazel
need_build_tools
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch" && rm -rf "$scratch"' EXIT
url=file://$scratch/sheen
make_repository
cp -r "$root/examples" "$scratch"
for name; do
  [[ $(type -t "test_$name") == function ]] || die "there is no example '$name'"
  start=$SECONDS
  cd "$scratch/examples/$name" || exit
  "test_$name"
  echo "The $name example passed in $((SECONDS - start)) s"
done
