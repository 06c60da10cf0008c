# The C functions that compiled Rust calls. Each has its own section, so that the linker drops
# those that nobody needs. All follow the System V ABI and touch no callee-saved register.

        .section .text.memmove, "ax"

# in: %rdi destination, %rsi source, %rdx length.  out: %rax destination.
# Most copies are a few bytes of text, for which `rep movsb` is slow to start.
        .globl  memcpy, memmove
memcpy:
memmove:
        mov     %rdi, %rax
        mov     %rdi, %rcx
        sub     %rsi, %rcx
        cmp     %rdx, %rcx
        jb      .Lbackward              # the destination begins inside the source
        xor     %r8d, %r8d
        sub     $16, %rdx
        jb      .Lfew
        movups  (%rsi,%rdx), %xmm1      # read the last 16 before anything overwrites them
.Lchunk:                                # %r8 bytes are copied; %xmm1 belongs at offset %rdx
        movups  (%rsi,%r8), %xmm0
        movups  %xmm0, (%rdi,%r8)
        add     $16, %r8
        cmp     %rdx, %r8
        jb      .Lchunk
        movups  %xmm1, (%rdi,%rdx)
        ret
.Lforward:                              # %r8 bytes are copied, and more remain
        movzbl  (%rsi,%r8), %ecx
        mov     %cl, (%rdi,%r8)
        inc     %r8
.Lfew:                                  # %r8 bytes are copied, of %rdx + 16
        lea     16(%rdx), %rcx
        cmp     %rcx, %r8
        jb      .Lforward
        ret
.Lbackward:                             # the first %rdx bytes remain
        sub     $1, %rdx
        jb      .Lcopied
        movzbl  (%rsi,%rdx), %ecx
        mov     %cl, (%rdi,%rdx)
        jmp     .Lbackward
.Lcopied:                               # %rax destination
        ret

        .section .text.memset, "ax"

# in: %rdi destination, %sil byte, %rdx length.  out: %rax destination.
        .globl  memset
memset:
        mov     %rdi, %r8
        mov     %esi, %eax
        mov     %rdx, %rcx
        rep stosb
        mov     %r8, %rax
        ret

        .section .text.memcmp, "ax"

# in: %rdi, %rsi the two runs, %rdx length.  out: %eax the first difference, or 0.
        .globl  memcmp, bcmp
memcmp:
bcmp:
        xor     %eax, %eax
        xor     %r8d, %r8d
.Lcompare:                              # %r8 bytes are equal; %eax = 0
        cmp     %rdx, %r8
        je      .Lcompared
        movzbl  (%rdi,%r8), %eax
        movzbl  (%rsi,%r8), %ecx
        inc     %r8
        sub     %ecx, %eax
        jz      .Lcompare
.Lcompared:                             # %eax result
        ret

        .section .text.strlen, "ax"

# in: %rdi a string that ends in NUL.  out: %rax its length.
        .globl  strlen
strlen:
        or      $-1, %rax
.Lmeasure:                              # no NUL up to index %rax
        inc     %rax
        cmpb    $0, (%rdi,%rax)
        jne     .Lmeasure
        ret

        .section .note.GNU-stack, "", @progbits
