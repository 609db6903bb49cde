# shellcheck shell=bash
# test-web [DIR...]: Test the npm package and the playground; also compare with native on each DIR

source "$root/tools/peers.sh"
source "$root/tools/web.sh"

need_programs chromium:chromium
need_typescript
need_tint
need_lavapipe
build_tool
pack_npm
build_playground

# What a browser downloads, as most servers compress it.
bytes=$(node -p 'zlib.brotliCompressSync(fs.readFileSync(0)).length' <"$root/web/dist/sheen.wasm")
echo "sheen.wasm is $bytes bytes with Brotli, and $(gzip -9 <"$root/web/dist/sheen.wasm" | wc -c) with gzip"
((bytes < 600000)) || die "sheen.wasm must be under 600 KB compressed"

export MORE_SHADERS PROJECT CHROMIUM SHEEN=$sheen
MORE_SHADERS=$(for folder; do realpath -e "$folder"; done)
CHROMIUM=$(type -P chromium)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PROJECT="$scratch/a project"
cp -r "$root/web/test/project" "$PROJECT"
cd "$PROJECT" || exit
npm install --offline --no-audit --no-fund --loglevel=error "$tarball"
ln -s "$node_modules/@webgpu" "$cache/web/node_modules/vite" node_modules

[[ $(npx --offline sheen --version) == *" $(node -p 'require("./node_modules/sheen/package.json").version')" ]] ||
  die "web/package.json and include/sheen/version.h have different versions"
npx --offline sheen reflect shaders/particles.wesl --format=ts -o particles.ts
[[ $(stat -c %a particles.ts) == "$(printf %o $((0666 & ~$(umask))))" ]] ||
  die "npx sheen gave a new file the wrong permissions"
"$node_modules/.bin/tsc"
"$root/test/files/run.sh" node_modules/.bin/sheen "$root"/test/files/{config/*.w?sl,variants/compile.wgsl}

node --test --test-reporter=spec --test-concurrency=1 "$root"/web/test/*.test.mjs
