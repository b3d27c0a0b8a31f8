#!/usr/bin/env bash
# Usage: scripts/compile-alone.sh [RUSTC]
#
# Checks that every submission is ready to paste: copied alone into an empty folder, it compiles
# with the judge's command and without a warning. RUSTC is a command or a path (default: rustc).
# Exit 0: all compile cleanly. 1: some do not. 2: wrong usage, or nothing to compile.
set -euo pipefail
shopt -s nullglob

refuse() {
    echo "compile-alone: $1" >&2
    exit 2
}

[[ $# -le 1 && ${1:-} != -* ]] || refuse "usage: $0 [RUSTC]"
rustc=$(command -v "${1:-rustc}") || refuse "cannot find ${1:-rustc}; install Rust, or pass the path of a rustc"
# The compiler runs in another folder, where a relative path would not resolve.
[[ $rustc == /* ]] || rustc=$PWD/$rustc
version=$("$rustc" --version) || refuse "$rustc does not run; pass the path of a working rustc"

cd "$(dirname "$0")/.."
sources=(problems/*/src/main.rs problems/*/examples/*.rs)
[[ ${#sources[@]} -gt 0 ]] || refuse "no submission in $PWD/problems; add one as problems/NAME/src/main.rs"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

failures=0
for source in "${sources[@]}"; do
    folder=$(mktemp -d "$scratch/XXXXXX")
    cp "$source" "$folder/Main.rs"
    # rustc is silent on a clean build, so any output is a warning or an error.
    if messages=$(cd "$folder" && "$rustc" --edition 2021 -O -o Main Main.rs 2>&1) && [[ -z $messages ]]; then
        echo "ok    $source"
    else
        printf 'FAIL  %s\n%s\n' "$source" "$messages" >&2
        failures=$((failures + 1))
    fi
done

echo "$((${#sources[@]} - failures)) of ${#sources[@]} files compile alone without a warning on $version"
[[ $failures -eq 0 ]]
