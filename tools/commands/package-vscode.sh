# shellcheck shell=bash
# package-vscode: Make the VS Code extension, build/sheen.vsix

need_typescript
need_npm vscode @vscode/vsce@3.2.1 vscode-languageclient@9.0.1 esbuild@0.24.2 @types/vscode@1.82.0
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp "$root"/editors/vscode/* "$stage"
version=$(grep -oP 'SHEEN_VERSION "\K[^"]+' "$root/include/sheen/version.h")
mkdir -p "$root/build"
cd "$stage" || exit
ln -s "$cache/vscode/node_modules" .
"$node_modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2022 \
  --module preserve --types "$node_modules/@types/node" extension.js
node_modules/.bin/esbuild extension.js --bundle --platform=node --external:vscode --log-level=warning \
  --outfile=extension.cjs
# The bundle holds the client library, whose licence asks to go with it.
cp node_modules/vscode-languageclient/License.txt NOTICE.txt
rm node_modules extension.js
npm pkg set "version=$version"
"$cache/vscode/node_modules/.bin/vsce" package --no-dependencies --allow-missing-repository \
  --skip-license --out "$root/build/sheen.vsix"
