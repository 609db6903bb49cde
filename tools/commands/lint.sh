# shellcheck shell=bash
# lint [PATH...]: Run every linter and type checker

source "$root/tools/sources.sh"
source "$root/tools/web.sh"

check_bazel() { "$buildifier" -mode=check -lint=warn "$@"; }

check_shell() {
  need_programs shellcheck:shellcheck
  shellcheck "$@"
}

check_javascript() {
  need_typescript
  need_web_packages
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
    <(grep -rhoP '(?<=")[a-z0-9-]+(?="_code)|(?<=Code = ")[a-z-]+' src --exclude=diagnostic_code.h | sort -u) \
    <(grep -oP '(?<=^\| \x60)[a-z0-9-]+(?=\x60)' docs/diagnostics.md | sort)
}

# A constant must have the same bits on every host, so src uses no `long double` and no function
# that a maths library may round in its own way. Comments and strings do not count.
check_host_maths() {
  local names='a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|lerp|erfc?'
  names+='|[lt]gamma|nexttoward'
  local skipped='(//.*|"(\\.|[^"\\])*")(*SKIP)(*FAIL)'
  local functions="(std::|__builtin_)($names)[fl]?\b|(?<![\w.>])($names)[fl]?\("
  local wide='long double|strtold|stold|\d(\.\d*|[ep][-+]?\d+)[lL]\b'
  local status=0
  grep -rnP --include='*.'{cc,h,inc} "$skipped|$functions|$wide" src || status=$?
  ((status == 1))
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
check_host_maths || failed+=(host-maths)
((${#failed[@]} == 0)) || die "lint failed: ${failed[*]}"
echo "Lint found nothing"
