# shellcheck shell=bash
# Finds or installs the tools that ./dev's commands need.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/sheen

die() {
  echo "dev: $*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# apt_install PACKAGE...: installs Debian packages, or says what to install.
apt_install() {
  (($# > 0)) || return 0
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if have apt-get && have "${as_root[0]}"; then
    echo "dev: installing $*" >&2
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$@" >&2 && return
  fi
  die "install these Debian packages, or your system's equivalents: $*"
}

# need_programs PROGRAM:PACKAGE...
need_programs() {
  local pair missing=()
  for pair; do have "${pair%:*}" || missing+=("${pair#*:}"); done
  apt_install "${missing[@]}"
}

# need_libraries PKG_CONFIG_MODULE:PACKAGE...
need_libraries() {
  local pair missing=()
  for pair; do pkg-config --exists "${pair%:*}" || missing+=("${pair#*:}"); done
  apt_install "${missing[@]}"
}

# need_conda FOLDER PACKAGE...: installs conda-forge packages in $cache/FOLDER, once.
need_conda() {
  local prefix=$cache/$1 installer
  shift
  [[ ! -e $prefix/.installed ]] || return 0
  installer=$(type -P micromamba mamba conda | head -n 1) || true
  [[ -n $installer ]] || die "install micromamba, mamba or conda, so that ./dev can install $*"
  echo "dev: installing $* in $prefix" >&2
  rm -rf "$prefix"
  "$installer" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 ||
    die "could not install $* from conda-forge"
  touch "$prefix/.installed"
}

need_build_tools() {
  need_programs c++:g++ pkg-config:pkg-config
  need_libraries absl_base:libabsl-dev CLI11:libcli11-dev nlohmann_json:nlohmann-json3-dev \
    libpng:libpng-dev zlib:zlib1g-dev \
    SPIRV-Headers:spirv-headers tomlplusplus:libtomlplusplus-dev
}

need_test_tools() {
  need_build_tools
  need_libraries gmock:libgmock-dev mpfr:libmpfr-dev vulkan:libvulkan-dev
}

# Puts spirv-val on the path.
need_spirv_tools() {
  need_conda spirv spirv-tools=2026.4
  PATH=$cache/spirv/bin:$PATH
}

# Sets $bazel_command to Bazelisk, a Bazel of the pinned major version, or our own installation.
find_bazel() {
  local version prefix
  version=$(<"$root/.bazelversion")
  prefix=$cache/bazel-$version
  if [[ ! -e $prefix/.installed ]]; then
    for bazel_command in bazelisk bazel; do
      [[ $(cd "$root" && "$bazel_command" --version 2>/dev/null) != "bazel ${version%%.*}."* ]] ||
        return 0
    done
    need_conda "bazel-$version" "bazel=$version"
  fi
  # What conda-forge's launcher runs, except that it splits arguments at spaces.
  bazel_command=(env "JAVA_HOME=$prefix/lib/jvm" "$prefix/bin/bazel-real"
    "--output_user_root=$prefix/share/bazel")
}

# Runs Bazel in the project's root, with a disk cache that all clones share.
run_bazel() {
  find_bazel
  mkdir -p "$cache"
  [[ -s $cache/bazelrc ]] || echo "build --disk_cache='$cache/disk-cache'" >"$cache/bazelrc"
  (cd "$root" && "${bazel_command[@]}" "--bazelrc=$cache/bazelrc" "$@")
}

# build_quietly ARGUMENT...: `bazel build`, which prints only its progress and errors.
build_quietly() {
  need_build_tools
  local progress=--noshow_progress
  [[ ! -t 2 ]] || progress=--show_progress
  run_bazel build --ui_event_filters=-info --show_result=0 "$progress" "$@" >&2
}

# Builds the tool in the default configuration, and leaves its path in $sheen. $SHEEN names another.
build_tool() {
  [[ -z ${SHEEN:-} ]] || { sheen=$(realpath -e "$SHEEN") && return; }
  build_quietly //src/cli:sheen
  sheen=$root/bazel-bin/src/cli/sheen
}

# Leaves the optimised tool at build/sheen.
build_release() {
  need_build_tools
  # A static executable starts in half the time, but not every system can link one.
  local options=(--config=release)
  if c++ -static -xc++ -o /dev/null - <<<'int main() {}' 2>/dev/null; then
    options+=(--linkopt=-static)
  fi
  build_quietly "${options[@]}" //src/cli:sheen
  mkdir -p "$root/build"
  install -m 755 "$root/bazel-release-bin/src/cli/sheen" "$root/build/sheen.new"
  mv "$root/build/sheen.new" "$root/build/sheen"
}

# need_npm FOLDER PACKAGE...: installs npm packages in $cache/FOLDER, once.
need_npm() {
  local prefix=$cache/$1
  shift
  need_programs node:nodejs npm:npm
  [[ ! -e $prefix/.installed ]] || return 0
  echo "dev: installing $* in $prefix" >&2
  mkdir -p "$prefix"
  npm install --prefix "$prefix" --no-audit --no-fund --loglevel=error "$@" >&2 ||
    die "could not install $* from npm"
  touch "$prefix/.installed"
}

# Sets $node_modules to the folder that holds tsc and the types of Node and WebGPU.
need_typescript() {
  need_npm typescript typescript@5.9.3 @types/node@20 @webgpu/types@0.1.74
  node_modules=$cache/typescript/node_modules
}
