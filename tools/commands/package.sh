# shellcheck shell=bash
# package: Make an archive of the tool, the libraries and the headers in build/

source "$root/tools/package.sh"
make_package
echo "Built ${package#"$root"/}"
