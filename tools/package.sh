# shellcheck shell=bash
# Makes the release archive.

# Puts the objects of all of the library's parts in one archive.
make_static_library() {
  local archives index
  mapfile -t archives < <(run_bazel cquery --config=release --ui_event_filters=-info \
    --noshow_progress --output=files 'kind(cc_library, deps(//:c_api))' | grep -E '\.(a|lo)$')
  archives=("${archives[@]/#bazel-out/$root/bazel-release-out}")
  for index in "${!archives[@]}"; do
    mkdir -p "$1/objects/$index"
    ar x --output="$1/objects/$index" "${archives[index]}"
  done
  ar qcsD "$1/libsheen.a" "$1"/objects/*/*
  rm -r "$1/objects"
}

copy_licenses() {
  local package
  install -m 644 -D "$root/LICENSE" "$1/sheen.txt"
  for package in libabsl-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev libpng-dev zlib1g libc6 libstdc++6; do
    install -m 644 "/usr/share/doc/$package/copyright" "$1/${package%-dev}.txt" ||
      echo "dev: add the licence of $package to the archive before you pass it on" >&2
  done
}

# Leaves the archive's path in $package.
make_package() {
  local version name folder
  version=$(sed -n 's/^#define SHEEN_VERSION "\(.*\)"/\1/p' "$root/include/sheen/version.h")
  name=sheen-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
  folder=$root/build/$name
  package=$folder.tar.gz

  build_release
  build_quietly --config=release --ui_event_filters=-warning //src/...
  rm -rf "$folder"
  mkdir -p "$folder/lib/pkgconfig"
  install -s -D "$root/build/sheen" "$folder/bin/sheen"
  install -m 644 -D -t "$folder/include/sheen" "$root"/include/sheen/*.h
  install -s -m 644 "$root/bazel-release-bin/src/c_api/libsheen.so" "$folder/lib"
  make_static_library "$folder/lib"
  sed "s|@PROJECT_VERSION@|$version|; s|@INCLUDE_FROM_LIB@|../include|; /@REQUIRES@/d" \
    "$root/cmake/sheen.pc.in" >"$folder/lib/pkgconfig/sheen.pc"
  copy_licenses "$folder/licenses"
  tar -czf "$package" --owner=0 --group=0 --sort=name -C "$root/build" "$name"
  rm -rf "$folder"
}
