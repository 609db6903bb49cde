# shellcheck shell=bash
# bench DIR...: Compare throughput with Tint and naga. Takes --constants and --compile

source "$root/tools/peers.sh"
need_tint
need_naga
build_release
exec node "$root/bench/throughput.mjs" "$@"
