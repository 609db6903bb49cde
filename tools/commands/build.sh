# shellcheck shell=bash
# build: Build the optimised tool at build/sheen

build_release
echo "Built build/sheen"
