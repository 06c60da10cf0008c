# The program of tiny.s in an ELF file that a strict loader accepts.
#
#   as -I asm asm/portable.s && objcopy -O binary -j .text a.out tenpin-portable
#
# Every field that a loader reads has its ordinary value. Code fills the rest:
# the section table's offset, the processor flags, the physical address and the
# alignment. Relies on registers that start at zero.

        BASE = 0x400000

# ---- Bytes 0-39: e_ident to e_phoff ----

# The padding stays zero, because binfmt_misc matches it to pick an emulator.
file:   .ascii  "\177ELF"
        .byte   2, 1, 1                 # 64 bits, little-endian, version 1
        .zero   9
        .short  2, 62                   # ET_EXEC, x86-64
        .long   1                       # e_version
        .quad   BASE + start - file     # e_entry
        .quad   header - file           # e_phoff

# ---- Bytes 40-51: e_shoff, e_flags ----

# %edx is a digit, and %eax what is left of the score.
keep:   push    %rdx
        test    %eax, %eax
        jnz     digit
        mov     $1, %dl

# The digits are on the stack, first on top; %edx is 1.
write:  push    %rsp
        pop     %rsi
        push    %rdx
        jmp     encode

# ---- Bytes 52-79: e_ehsize to e_shstrndx, and p_type to p_vaddr ----

        .org    52
        .short  64, 56                  # e_ehsize, e_phentsize
header: .long   1                       # PT_LOAD, and also e_phnum 1
        .long   5                       # readable and executable
        .quad   0, BASE                 # p_offset, p_vaddr

# ---- Bytes 80-87: p_paddr ----

# %ebp score, %ebx 10.
print:  xchg    %eax, %ebp
        push    $'\n' - '0'             # the last "digit"

# %eax is what is left of the score.
digit:  cltd
        div     %ebx
        jmp     keep

# ---- Bytes 88-103: p_filesz, p_memsz ----

        .org    88
        .quad   end - file, end - file

# ---- From byte 104: p_align, which ET_EXEC ignores, and on ----

# %rsi points to a digit; on top of the stack is 1.
encode: subl    $-'0', (%rsi)           # borrows for all but the newline

# Also entered with the null pointer on the stack and EXIT_GROUP in %edx.
exit:   pop     %rdi
        mov     %edx, %eax              # write(1, %rsi, 1) or exit_group(0)
        pop     %rbp                    # the newline's 10 is the last value
        syscall                         # keeps the flags
        jc      write
        jmp     frame

# The stack is as Linux made it.
start:  pop     %rdi                    # argc
        pop     %rdi                    # argv[0]

        .include "frames.s"
end:
