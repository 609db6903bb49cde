# shellcheck shell=bash
# tint: Answer batch `check` requests with Tint, as a second opinion

source "$root/tools/peers.sh"
need_tint
exec node "$root/tools/tint_batch.mjs" 3>&1 >/dev/null
