# shellcheck shell=bash
# playground [--port N]: Build the playground, and serve it to this machine alone

source "$root/tools/web.sh"
build_playground
exec "$root/web/node_modules/.bin/vite" preview "$root/web/playground" --host 127.0.0.1 \
  --outDir "$root/build/playground" "$@"
