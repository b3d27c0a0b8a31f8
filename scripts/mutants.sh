#!/usr/bin/env bash
# Usage: scripts/mutants.sh NUMBER [PATTERN]
#
# Tests the test data: judges every mutant that cargo-mutants makes of a problem's main.rs, and
# names those that pass. PATTERN, a regular expression, chooses mutants by name. A surviving mutant
# is kept under target/mutants/, ready for `harness stress NUMBER --solution FILE`.
# Needs cargo-mutants and patch. HARNESS names a harness executable that is already built.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ $# -ge 1 && $1 != -* ]] || { echo "usage: $0 NUMBER [PATTERN]" >&2; exit 2; }
number=${1%%-*}
if [[ -z ${HARNESS:-} ]]; then
    cargo build --quiet --package harness
    HARNESS=${CARGO_TARGET_DIR:-target}/debug/harness
fi
source=$(echo problems/"$number"-*/src/main.rs)
kept=target/mutants/$number
rm -rf "$kept" && mkdir -p "$kept"
HARNESS_CACHE_DIR=$(mktemp -d)
export HARNESS_CACHE_DIR
trap 'rm -rf "$HARNESS_CACHE_DIR"' EXIT

"$HARNESS" "$number" >/dev/null 2>&1 || { echo "$source itself must pass first: run harness $number" >&2; exit 2; }
cargo mutants --list --diff --colors never --package "boj-$number" --re "${2:-.}" |
    awk -v kept="$kept" '/^problems\// { close(file); file = sprintf("%s/%04d.diff", kept, ++n) } { print > file }'

total=0 unviable=0 survivors=0
for diff in "$kept"/*.diff; do
    mutant=${diff%.diff}.rs
    tail -n +2 "$diff" | patch --silent --output "$mutant" "$source"
    status=0
    report=$("$HARNESS" "$number" --solution "$mutant" --fail-fast --jobs 1 --format json 2>/dev/null) || status=$?
    total=$((total + 1))
    case $status in
        0) survivors=$((survivors + 1)); echo "survives: $mutant $(head -n 1 "$diff" | cut -d: -f2-)" ;;
        1) rm "$mutant"; [[ $report != *'"verdict": "CE"'* ]] || unviable=$((unviable + 1)) ;;
        *) echo "the harness could not judge $mutant: $report" >&2; exit 2 ;;
    esac
    rm "$diff"
done
echo "$number: $total mutants, $unviable do not compile, $((total - unviable - survivors)) caught, $survivors survive"
