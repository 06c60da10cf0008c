# The C functions that compiled Rust calls. Each has its own section, so that the linker drops
# those that nobody needs. All follow the System V ABI and touch no callee-saved register.
# Most runs are short, and the `rep` instructions are slow to start, so these are plain loops.

        .section .text.memmove, "ax"

# in: %rdi destination, %rsi source, %rdx length.  out: %rax destination.
        .globl  memcpy, memmove
memcpy:
memmove:
        mov     %rdi, %rax
        mov     %rdi, %rcx
        sub     %rsi, %rcx
        cmp     %rdx, %rcx
        jb      .Lbackward              # the destination begins inside the source
        cmp     $16, %rdx
        jb      .Lfew
        sub     $16, %rdx
        movups  (%rsi,%rdx), %xmm1      # read the last 16 before anything overwrites them
        xor     %ecx, %ecx
.Lchunk:                                # %rcx bytes are copied; %xmm1 belongs at offset %rdx
        movups  (%rsi,%rcx), %xmm0
        movups  %xmm0, (%rdi,%rcx)
        add     $16, %rcx
        cmp     %rdx, %rcx
        jb      .Lchunk
        movups  %xmm1, (%rdi,%rdx)
        ret
.Lfew:                                  # as at entry, with %rdx < 16
        cmp     $4, %rdx
        jb      .Lfewest
        mov     %edx, %r8d              # four words that overlap cover any length from 4 to 15
        shr     %r8d
        and     $4, %r8d
        sub     $4, %edx
        mov     %edx, %r9d
        sub     %r8d, %r9d
        mov     (%rsi), %ecx
        mov     (%rsi,%r8), %r10d
        mov     (%rsi,%r9), %r11d
        mov     (%rsi,%rdx), %esi
        mov     %ecx, (%rdi)
        mov     %r10d, (%rdi,%r8)
        mov     %r11d, (%rdi,%r9)
        mov     %esi, (%rdi,%rdx)
        ret
.Lfewest:                               # %rdx bytes remain, at %rsi and %rdi
        sub     $1, %rdx
        jb      .Lcopied
        movzbl  (%rsi), %ecx
        mov     %cl, (%rdi)
        inc     %rsi
        inc     %rdi
        jmp     .Lfewest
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
        mov     %rdi, %rax
        movzbl  %sil, %esi
        imul    $0x01010101, %esi, %esi
        movd    %esi, %xmm0
        pshufd  $0, %xmm0, %xmm0
        jmp     .Lset
.Lset_chunk:                            # %xmm0 the byte 16 times; 32 bytes from offset %rdx are next
        movups  %xmm0, (%rdi,%rdx)
        movups  %xmm0, 16(%rdi,%rdx)
.Lset:                                  # the first %rdx bytes remain
        sub     $32, %rdx
        jae     .Lset_chunk
        add     $32, %edx
        jz      .Lset_done
.Lset_byte:                             # the first %rdx bytes remain, and there is one
        mov     %sil, -1(%rdi,%rdx)
        dec     %edx
        jnz     .Lset_byte
.Lset_done:                             # %rax destination
        ret

        .section .text.memcmp, "ax"

# in: %rdi, %rsi the two runs, %rdx length.  out: %eax the first difference, or 0.
        .globl  memcmp, bcmp
memcmp:
bcmp:
        xor     %eax, %eax
        xor     %r8d, %r8d
        cmp     $8, %rdx
        jb      .Lcompare
        lea     -8(%rdx), %r9
.Lcompare_word:                         # %r8 bytes are equal, and a word is left; the last is at %r9
        mov     (%rdi,%r8), %rcx
        cmp     (%rsi,%r8), %rcx
        jne     .Lcompare
        cmp     %r9, %r8
        je      .Lcompared
        add     $8, %r8
        cmp     %r9, %r8
        cmova   %r9, %r8                # the last word may overlap the one before it
        jmp     .Lcompare_word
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
