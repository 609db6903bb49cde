# shellcheck shell=bash
# npm-pack: Build the npm package, and print the path of its tarball

(($# == 0)) || die "npm-pack takes no arguments"
source "$root/tools/web.sh"
pack_npm
echo "$tarball"
