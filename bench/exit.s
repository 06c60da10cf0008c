# The least that a static binary can do.

# in: nothing.  Never returns.
        .globl  _start
_start:
        mov     $231, %eax              # exit_group
        xor     %edi, %edi
        syscall

        .section .note.GNU-stack, "", @progbits
