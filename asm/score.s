# The assembly byte loop: validates and scores one game in the hole's notation.
#
# The loop only gathers. It looks up each ball's byte and shifts its code into a 7-bit lane of
# a register: one register for first balls and one for second balls, frame 1 in the top lane.
# Frames 1-9 are then checked and scored all at once, by arithmetic on whole registers, and the
# tenth is played ball by ball. The only branch counts to nine.
#
# With t for a frame's pins and f for its first ball, a frame adds
#       t  +  t if it follows a strike  +  f if it follows a spare or two strikes.

        .set    PINS,   0x0f            # a code's low bits: a count, or BLANK
        .set    BLANK,  10              # the space before X stands for the strike's ten pins
        .set    SPARE,  0x10
        .set    STRIKE, 0x20
        .set    JUNK,   0x40

        .set    LANES,  0x0102040810204081      # bit 0 of each of nine lanes
        .set    EVEN,   0x0100040010004001      # the same, of every other lane

        .set    CIRCLED_5,  0xa491e2    # the three bytes of the first split, as loaded
        .set    ANY_SPLIT,  0xfcffff    # the bits that all four splits share

# Reads the first ball of the frame at %rdi, and moves %rdi to the next frame. That move is all
# that one frame waits for from another, so it asks only for the lead byte's top bit.
# out: %edx the ball's byte, a split as its plain digit.  Clobbers %eax, %ecx.
        .macro  FIRST_BALL
        movzbl  (%rdi), %eax
        mov     (%rdi), %ecx
        movzbl  2(%rdi), %edx
        add     $3, %rdi
        sub     $0xa4 - '5', %edx
        and     $ANY_SPLIT, %ecx
        cmp     $CIRCLED_5, %ecx
        cmovne  %eax, %edx
        lea     2(%rdi), %rcx
        test    %al, %al
        cmovs   %rcx, %rdi
        .endm

# Plays one ball of the tenth: it must leave a pin standing, or be the mark that takes them all.
# in: %eax its byte, %edx pins standing, %r9d that mark's code.
# out: %eax its pins, %r10 flawed if it is illegal, %edx and %r9d for the next ball.
# Clobbers %ecx.
        .macro  TENTH_BALL
        movzbl  (%rsi,%rax), %eax
        cmp     %edx, %eax
        setae   %cl                     # too many pins, or no count at all...
        cmp     %r9d, %eax
        setne   %r9b                    # ...and not the mark either
        cmove   %edx, %eax
        and     %r9b, %cl
        or      %cl, %r10b
        mov     $SPARE, %r9d
        sub     %eax, %edx
        cmove   new_rack(%rip), %edx
        cmove   new_rack+4(%rip), %r9d
        .endm

        .section .text.tenpin_score, "ax"

# in:  %rdi -> 64 readable bytes that begin with the game.
# out: %rax the score, or -1 for anything but a legal, finished game; %rdx the game's length.
# Clobbers only caller-saved registers, and keeps a few values in the red zone.
        .globl  tenpin_score
        .hidden tenpin_score
        .type   tenpin_score, @function
tenpin_score:
        mov     %rdi, -8(%rsp)
        lea     codes(%rip), %rsi
        xor     %r8d, %r8d
        xor     %r9d, %r9d
        xor     %r10d, %r10d
        mov     $9, %r11d

# %rdi -> frame, %rsi -> codes, %r8 first balls, %r9 second balls, %r10 flaws, %r11d frames left.
        .p2align 4
.Lgather:
        FIRST_BALL
        shl     $7, %r8
        or      (%rsi,%rdx), %r8b
        movzbl  -2(%rdi), %eax
        shl     $7, %r9
        or      (%rsi,%rax), %r9b
        cmpb    $' ', -1(%rdi)
        cmovne  %rsi, %r10              # any address is a flaw, as it is not 0
        dec     %r11d
        jnz     .Lgather

# Check frames 1-9. A lane with JUNK may spill into its neighbour, but it is a flaw already.
        movabs  $LANES, %r11
        imul    $SPARE|STRIKE|JUNK, %r11, %rax
        and     %r8, %rax               # a first ball is a count or BLANK
        or      %rax, %r10
        imul    $JUNK, %r11, %rax
        and     %r9, %rax
        or      %rax, %r10
        imul    $PINS, %r11, %rdx
        and     %r9, %rdx
        add     %r8, %rdx               # %rdx: the counted pins of each frame
        mov     %r9, %rcx
        shr     $5, %rcx
        and     %r11, %rcx              # %rcx: 1 for each strike
        shr     $4, %r9
        and     %r11, %r9               # %r9: 1 for each spare
        imul    $32 - 10, %r11, %rax
        add     %rdx, %rax
        shr     $5, %rax
        and     %r11, %rax              # 1 where the counted pins reach ten...
        xor     %rcx, %rax              # ...which they do in strikes, and only there
        or      %rax, %r10

# Score frames 1-9. A shift by 7 moves each frame's flag to the frame after it.
        imul    $10, %r9, %rax
        imul    $PINS, %r9, %r9         # %r9: PINS for each spare
        imul    $PINS, %rcx, %r11       # %r11: PINS for each strike
        or      %r9, %rdx
        xor     %r9, %rdx
        or      %rax, %rdx              # %rdx: t
        mov     %r11, %rax
        shr     $7, %rax                # frames that follow a strike
        mov     %rax, %rcx
        and     %r11, %rcx
        or      %rcx, %r9               # %r9: spares and second strikes
        and     %rdx, %rax
        add     %rax, %rdx
        mov     %r9, %rax
        shr     $7, %rax
        and     %r8, %rax
        add     %rax, %rdx              # each lane holds what its frame adds, 30 at most
        mov     %rdx, %rax
        shr     $7, %rax
        add     %rdx, %rax              # add lanes in pairs, to make room for the sum
        movabs  $EVEN, %rcx
        imul    $0x7f, %rcx, %rdx
        and     %rdx, %rax
        imul    %rcx, %rax              # the top byte sums the lanes: 240 at most
        shr     $56, %rax
        mov     %eax, -16(%rsp)
        and     $PINS, %r11d            # %r11d: PINS if the tenth follows a strike
        mov     %r9d, %r8d
        and     $PINS, %r8d             # %r8d: PINS if it follows a spare or two strikes

# Play the tenth.
        FIRST_BALL
        mov     %edx, %eax
        mov     $10, %edx
        mov     $STRIKE, %r9d
        TENTH_BALL
        and     %eax, %r8d
        add     -16(%rsp), %r8d         # %r8d: the score so far
        mov     %eax, -16(%rsp)
        movzbl  -2(%rdi), %eax
        TENTH_BALL
        add     -16(%rsp), %eax         # t: the first two balls
        add     %eax, %r8d
        imul    $0x11, %r11d, %r11d     # t may be 20, so widen the mask
        and     %eax, %r11d
        add     %r11d, %r8d
        cmp     $10, %eax               # without a fill ball, no pins stand and the mark is BLANK
        cmovb   no_rack(%rip), %edx
        cmovb   no_rack+4(%rip), %r9d
        movzbl  -1(%rdi), %eax
        TENTH_BALL
        add     %r8d, %eax

        neg     %r10                    # sets the carry on any flaw
        sbb     %rcx, %rcx
        or      %rcx, %rax
        mov     %rdi, %rdx
        sub     -8(%rsp), %rdx
        ret
        .size   tenpin_score, . - tenpin_score

        .section .rodata.tenpin_score, "a"

# Pins standing, and the code of the mark that takes them all.
new_rack:
        .long   10, STRIKE
no_rack:
        .long   0, BLANK

# Gives \byte the code \code, and each byte since the last one named JUNK.
        .macro  CODE byte, code
        .org    codes + \byte, JUNK
        .byte   \code
        .endm

# The code of each byte.
codes:
        CODE    0x20, BLANK             # space
        CODE    '-', 0
        CODE    '/', SPARE
        CODE    '1', 1
        .byte   2, 3, 4, 5, 6, 7, 8, 9
        CODE    'F', 0
        CODE    'X', STRIKE
        CODE    0xff, JUNK

        .section .note.GNU-stack, "", @progbits
