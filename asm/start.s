# The process's first instructions. src/linux/stack.rs draws the stack that they hand over.

        .section .text._start, "ax"

# in: %rsp -> argc.  Never returns.
# Weak, so that libc's entry wins when Cargo builds a program as a test.
        .weak   _start
_start:
        xor     %ebp, %ebp              # the outermost frame, for debuggers
        mov     %rsp, %rdi
        and     $-16, %rsp              # a call expects this alignment
        call    tenpin_start

# in: nothing.  The prebuilt `core` and `alloc` name these, but a panic aborts, so they never run.
        .weak   rust_eh_personality, _Unwind_Resume
rust_eh_personality:
_Unwind_Resume:
        ud2

        .section .note.GNU-stack, "", @progbits
