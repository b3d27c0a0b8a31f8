#!/usr/bin/env bash
# Usage: scripts/wine/linker.sh RUST FOLDER
#
# Writes FOLDER/link, a linker for Rust's x86_64-pc-windows-msvc target. Microsoft's linker and C
# library cannot be installed on Linux, so it is the lld of the toolchain RUST with MinGW's library.
set -euo pipefail
rust=$1
work=$2
here=$(dirname "$0")

mingw=/usr/x86_64-w64-mingw32/lib
libraries=$work/libraries
mkdir -p "$libraries"
for library in "$mingw"/lib*.a; do
    name=${library##*/lib}
    [[ -e $libraries/${name%.a}.lib ]] || ln -s "$library" "$libraries/${name%.a}.lib"
done
x86_64-w64-mingw32-gcc -c "$here/msvc-symbols.s" -o "$libraries/msvc-symbols.o"
x86_64-w64-mingw32-dlltool --input-def "$here/unwinding.def" --output-lib "$libraries/unwinding.a"
words=(
    "$rust"/lib/rustlib/*-linux-gnu/bin/rust-lld -flavor link
    /lldmingw "/libpath:$libraries" /entry:mainCRTStartup /subsystem:console
    /alternatename:__image_base__=__ImageBase
)
last_words=(
    /debug:none "$mingw/crt2.o" "$libraries/msvc-symbols.o" "$libraries/unwinding.a"
    mingw32.lib mingwex.lib msvcrt.lib kernel32.lib "$(x86_64-w64-mingw32-gcc -print-libgcc-file-name)"
)
printf '#!/usr/bin/env bash\nexec %s "$@" %s\n' "${words[*]@Q}" "${last_words[*]@Q}" >"$work/link"
chmod +x "$work/link"
