#!/usr/bin/env bash
# Usage: scripts/wine/run.sh RUST WINDOWS_TOOLS [ARGUMENT OF UNITTEST]...
#
# Builds the workspace for Windows, and runs the tests beside this script under Wine. RUST is a
# toolchain that has the x86_64-pc-windows-msvc library. WINDOWS_TOOLS is a conda environment for
# win-64 with Python, node, a JDK and GCC. .ci/run makes both, and installs Wine and MinGW.
set -euo pipefail

refuse() {
    echo "wine: $1" >&2
    exit 2
}

[[ $# -ge 2 ]] || refuse "usage: $0 RUST WINDOWS_TOOLS [ARGUMENT OF UNITTEST]..."
[[ -x $1/bin/cargo ]] || refuse "$1 has no bin/cargo; see .ci/run for how to install that Rust"
[[ -f $2/python.exe ]] || refuse "$2 has no python.exe; see .ci/run for how to install the tools"
for tool in wine x86_64-w64-mingw32-gcc localedef; do
    command -v $tool >/dev/null || refuse "cannot find $tool; install wine, wine64, gcc-mingw-w64-x86-64-posix and locales"
done
rust=$(realpath "$1")
tools=$(realpath "$2")
shift 2

cd "$(dirname "$0")/../.."
here=$PWD/scripts/wine
work=$PWD/target/wine
target=x86_64-pc-windows-msvc
programs=$work/$target/debug

build() (
    PATH=$rust/bin:$PATH
    RUSTFLAGS="-D warnings" CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER=$work/link \
        cargo build --quiet --locked --workspace --bins --target $target --target-dir "$work"
    rustc --edition 2021 -O --target $target -C "linker=$work/link" -C link-arg=/STACK:268435456 \
        -o "$programs/actor.exe" harness/tests/programs/actor.rs
    rustc --edition 2021 --target $target -C "linker=$work/link" -D warnings \
        -o "$work/stand-ins/cargo.exe" "$here/cargo.rs"
)

prepare_wine() {
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $WINEPREFIX/.prepared ]] && return
    wineboot --init
    winecfg -v win10
    x86_64-w64-mingw32-gcc -shared -Wall -Wextra -Werror "$here/bcryptprimitives.c" -o "$library"
    touch "$WINEPREFIX/.prepared"
}

# The users' Windows is Korean, with code page 949. Wine takes that from the locale.
prepare_locale() {
    mkdir -p "$LOCPATH"
    [[ -d $LOCPATH/ko_KR.UTF-8 ]] || localedef -i ko_KR -f UTF-8 "$LOCPATH/ko_KR.UTF-8"
}

mkdir -p "$work/stand-ins"
"$here/linker.sh" "$rust" "$work"
build

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
export LOCPATH=$work/locales
prepare_locale
export LC_ALL=ko_KR.UTF-8
export WINEPATH="$work/stand-ins;$tools;$tools/Library/mingw-w64/bin;$tools/Library/lib/jvm/bin;$tools/Library/bin"
mkdir -p "$WINEPREFIX"
# Wine's services keep the output of the command that starts them open, so it must not be a pipe.
trap 'wineserver --kill' EXIT
{ wineserver --persistent; prepare_wine; wineboot; } >"$work/wine.log" 2>&1

cd "$here"
WINDOWS_PROGRAMS=$programs python3 -B -m unittest --verbose "$@" test_*.py
