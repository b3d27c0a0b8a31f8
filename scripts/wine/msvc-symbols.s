# What Rust's library for MSVC asks of Microsoft's C library, and MinGW's lacks by these names.
    .text
    .globl __chkstk
__chkstk:
    jmp ___chkstk_ms

    .data
    .globl _fltused
_fltused:
    .quad 0
    .globl "??_7type_info@@6B@"
"??_7type_info@@6B@":
    .quad 0
