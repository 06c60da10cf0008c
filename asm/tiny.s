# Ten-pin bowling as a whole x86-64 ELF file: a game in each argument, a score
# on each line, exit status 0. frames.s does the scoring.
#
#   as -I asm asm/tiny.s && objcopy -O binary -j .text a.out tenpin-tiny
#
# The program header starts at byte 24, inside the file header, and code fills
# the fields that Linux does not read. Where a field that it does read is in the
# way, an opcode just before it turns the field into an operand.
#
# Relies on registers that start at zero, and on 12 TB of address space: the
# segment's size is code too. It is read-only, so no memory is committed to it.
# Only Linux's own loader takes this file; portable.s is for the others.

# ---- Bytes 0-23: e_ident, e_type, e_machine, e_version ----

# The entry point is byte 1, where "ELF" is three harmless prefixes.
file:   .ascii  "\177ELF"
        pop     %rdi                    # argc
        pop     %rdi                    # argv[0]
        jmp     frame

# %ebp score, %ebx 10, %rsi somewhere in the game.
print:  xchg    %eax, %ebp
        push    $'\n' - '0'             # the last "digit"

# %eax is what is left of the score.
digit:  cltd
        div     %ebx
        push    %rdx

# These three hold 02 00 3E 00: e_type ET_EXEC and e_machine x86-64.
        test    $2, %al                 # A8 02
        add     %bh, (%rsi)             # 00 3E: adds 0
        add     %ah, %al                # 00 E0: adds 0, which tests %al
        jnz     digit

# ---- Bytes 24-47: e_entry, e_phoff, e_shoff = p_type to p_vaddr ----

        mov     $1, %edx                # the 1 is p_type, PT_LOAD
        header = . - 4
flags:  jge     write                   # always taken; 7D as p_flags is R and X
        .short  0

# Those eight bytes are e_entry too, so the file loads at p_flags times 2^32.
        .quad   header - file           # e_phoff and p_offset
        .long   header - file           # p_vaddr
        .byte   0x7d, write - flags - 2 # p_flags again
        .short  0

# ---- Bytes 48-71: e_flags to e_shstrndx = p_paddr, p_filesz, p_memsz ----

# The digits are on the stack, first on top; %edx is 1.
write:  push    %rsp
        pop     %rsi
        subl    $-'0', (%rsi)           # borrows for all but the newline
        mov     $56 + (1 << 16), %ecx   # e_phentsize 56 and e_phnum 1
        push    %rdx                    # p_filesz is that 1 and the next 6 bytes

# Also entered with the null pointer on the stack and EXIT_GROUP in %edx.
exit:   pop     %rdi
        jmp     call
        .short  0
        .quad   0x0aeb5f520001          # p_memsz: the same, so nothing is zeroed

# ---- From byte 72: p_align, which ET_EXEC ignores, and on ----

# %edx is the call, and %edi its first argument.
call:   mov     %edx, %eax              # write(1, %rsi, 1) or exit_group(0)
        pop     %rbp                    # the newline's 10 is the last value
        syscall                         # keeps the flags
        jc      write

        .include "frames.s"
