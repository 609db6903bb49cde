# shellcheck shell=bash
# lint [PATH...]: Run every linter and type checker

source "$root/tools/sources.sh"

check_bazel() { "$buildifier" -mode=check -lint=warn "$@"; }

check_shell() {
  need_programs shellcheck:shellcheck
  shellcheck "$@"
}

check_javascript() {
  need_typescript
  "$node_modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --noUnusedLocals --skipLibCheck \
    --target es2022 --module nodenext --types "$node_modules/@types/node,$node_modules/@webgpu/types" "$@"
}

check_cpp() {
  need_test_tools
  need_programs node:nodejs clang-tidy-19:clang-tidy-19 clang++-19:clang-19
  node tools/tidy.mjs "$cache/tidy" "$@"
}

# docs/diagnostics.md has a row for each code in the source, and for no other.
check_diagnostic_codes() {
  diff --label src --label docs/diagnostics.md -U0 \
    <(grep -rhoP '(?<=")[a-z0-9-]+(?="_code)' src --exclude=diagnostic_code.h | sort -u) \
    <(grep -oP '(?<=^\| \x60)[a-z0-9-]+(?=\x60)' docs/diagnostics.md | sort)
}

need_formatters
select_sources "$@"
failed=()
on_sources "$cpp_files" clang-format-19 --dry-run -Werror || failed+=(clang-format)
on_sources "$bazel_files" check_bazel || failed+=(buildifier)
on_sources '\.sh$|^dev$|^\.ci/run$' check_shell || failed+=(shellcheck)
on_sources "$javascript_files" prettier --check || failed+=(prettier)
on_sources "$javascript_files" check_javascript || failed+=(tsc)
on_sources '\.(cc|h)$' check_cpp || failed+=(clang-tidy)
check_diagnostic_codes || failed+=(codes)
((${#failed[@]} == 0)) || die "lint failed: ${failed[*]}"
echo "Lint found nothing"
