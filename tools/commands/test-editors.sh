# shellcheck shell=bash
# test-editors: Drive the language server from Neovim, and package the VS Code extension

need_conda nvim nvim=0.12.2
[[ -n ${SHEEN:-} ]] || build_release
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
ln -s "$(realpath "${SHEEN:-$root/build/sheen}")" "$scratch/bin/sheen"
for encoding in utf-8 utf-16 utf-32; do
  project="$scratch/$encoding é%20#"
  cp -r "$root/test/editors/project" "$project"
  (cd "$project" && PATH=$scratch/bin:$PATH XDG_STATE_HOME=$scratch "$cache/nvim/bin/nvim" --clean -n \
    --headless -u "$root/editors/neovim/sheen.lua" -l "$root/test/editors/drive.lua" "$encoding")
done
"$root/dev" package-vscode
