# The assembly byte loop: validates and scores one game in the hole's notation.
#
# The loop only gathers. It looks up each ball's byte and shifts its code into a 7-bit lane of
# a register: one register for first balls and one for second balls, frame 1 in the top lane.
# Frames 1-9 are then checked and scored all at once, by arithmetic on whole registers, and the
# tenth is played ball by ball. The only branch counts to nine. Whatever is illegal leaves a bit
# in %r10, the flaws, which are tested once at the end.
#
# A bonus is counted with the frame that throws it, so no frame needs to look ahead. With t for
# the pins of a frame's first two balls (ten for a strike in frames 1-9) and f for its first
# ball, a frame adds
#       t  +  t if it follows a strike  +  f if it follows a spare or two strikes.
# The tenth adds its third ball too.
#
# The tables below follow the game " X 7/ 9-  X -8 ⑧/ -6  X  X X81", which scores 167. A row
# shows a register's nine lanes in decimal, as the code under the table leaves them.

        .set    PINS,   0x0f            # a code's low bits: a count, or BLANK
        .set    BLANK,  10              # the space before X stands for the strike's ten pins
        .set    SPARE,  0x10
        .set    STRIKE, 0x20
        .set    JUNK,   0x40

# LANES times a number has that number in each lane.
        .set    LANES,  0x0102040810204081      # bit 0 of each of nine lanes
        .set    EVEN,   0x0100040010004001      # the same, of every other lane

        .set    CIRCLED_5,  0xa491e2    # the first split, E2 91 A4 in UTF-8, as loaded
        .set    ANY_SPLIT,  0xfcffff    # the bits that all four splits share

# Reads the first ball of the frame at %rdi, and moves %rdi to the next frame. That move is all
# that one frame waits for from another, so it asks only for the lead byte's top bit. A byte
# that has that bit and begins no split is JUNK, so the game is declined whatever follows.
# out: %edx the ball's byte, a split as its plain digit.  Clobbers %eax, %ecx.
        .macro  FIRST_BALL
        movzbl  (%rdi), %eax
        mov     (%rdi), %ecx
        movzbl  2(%rdi), %edx
        add     $3, %rdi
        sub     $0xa4 - '5', %edx        # the digit, if this is a split
        and     $ANY_SPLIT, %ecx
        cmp     $CIRCLED_5, %ecx
        cmovne  %eax, %edx              # it is not: take the lead byte
        lea     2(%rdi), %rcx
        test    %al, %al
        cmovs   %rcx, %rdi              # a split is two bytes longer
        .endm

# Plays one ball of the tenth: it must leave a pin standing, or be the mark that takes them all.
# in: %eax its byte, %edx pins standing, %r9d that mark's code, %rsi -> codes.
# out: %eax its pins, %r10 flawed if it is illegal, %edx and %r9d for the next ball.
# Clobbers %ecx.
        .macro  TENTH_BALL
        movzbl  (%rsi,%rax), %eax
        cmp     %edx, %eax
        setae   %cl                     # too many pins, or no count at all...
        cmp     %r9d, %eax
        setne   %r9b                    # ...and not the mark either
        cmove   %edx, %eax              # the mark takes all that stand
        and     %r9b, %cl
        or      %cl, %r10b
        mov     $SPARE, %r9d
        sub     %eax, %edx
        cmove   new_rack(%rip), %edx    # none are left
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

# Gather frames 1-9.
#
#       frame                            1   2   3   4   5   6   7   8   9
#       text                             X  7/  9-   X  -8  ⑧/  -6   X   X
#       %r8   first balls               10   7   9  10   0   8   0  10  10
#       %r9   second balls              32  16   0  32   8  16   6  32  32
#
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

# Check frames 1-9. The counted pins are the two codes' low bits, to which / and X add nothing.
# They must reach ten in a strike and nowhere else, which bars 55, 7X and a space before a digit.
# Adding 22 makes "ten or more" a single bit, the one worth 32. A lane with JUNK may spill into
# its neighbour, but it is a flaw already.
#
#       text                             X  7/  9-   X  -8  ⑧/  -6   X   X
#       %rdx  counted pins              10   7   9  10   8   8   6  10  10
#       %rcx  strikes                    1   0   0   1   0   0   0   1   1
#       %r9   spares                     0   1   0   0   0   1   0   0   0
#       %rax  counted pins + 22         32  29  31  32  30  30  28  32  32
#       %rax  its bit worth 32           1   0   0   1   0   0   0   1   1      as %rcx: no flaw
        movabs  $LANES, %r11
        imul    $SPARE|STRIKE|JUNK, %r11, %rax
        and     %r8, %rax               # a first ball is a count or BLANK
        or      %rax, %r10
        imul    $JUNK, %r11, %rax
        and     %r9, %rax               # a second ball is not JUNK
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

# Find each frame's t. The flags become masks, so that an `and` picks the pins of flagged frames.
#
#       text                             X  7/  9-   X  -8  ⑧/  -6   X   X
#       %r9   spares                     0  15   0   0   0  15   0   0   0
#       %r11  strikes                   15   0   0  15   0   0   0  15  15
#       %rdx  t                         10  10   9  10   8  10   6  10  10
        imul    $10, %r9, %rax
        imul    $PINS, %r9, %r9         # %r9: PINS for each spare
        imul    $PINS, %rcx, %r11       # %r11: PINS for each strike
        or      %r9, %rdx
        xor     %r9, %rdx               # clear the lanes of spares...
        or      %rax, %rdx              # ...and put ten there. %rdx: t

# Add the bonuses. A shift by 7 moves each frame's mask to the frame after it.
#
#       text                             X  7/  9-   X  -8  ⑧/  -6   X   X
#       %rax  follows a strike           0  15   0   0  15   0   0   0  15
#       %r9   spare or second strike     0  15   0   0   0  15   0   0  15
#       %rax  t, after a strike          0  10   0   0   8   0   0   0  10
#       %rax  f, after one in %r9        0   0   9   0   0   0   0   0   0
#       %rdx  what the frame adds       10  20  18  10  16  10   6  10  20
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

# Sum the lanes. The sum may need 8 bits, so they are first added in pairs, into five lanes of
# twice the width. Multiplying by EVEN then adds each of those to all that are above it.
#
#       %rax  pairs                     10   0  38   0  26   0  16   0  30
#       %rax  times EVEN               120   0 110   0  72   0  46   0  30
        mov     %rdx, %rax
        shr     $7, %rax
        add     %rdx, %rax
        movabs  $EVEN, %rcx
        imul    $0x7f, %rcx, %rdx
        and     %rdx, %rax
        imul    %rcx, %rax              # the top byte sums the lanes: 240 at most
        shr     $56, %rax
        mov     %eax, -16(%rsp)

# Play the tenth. Its bonuses come from frame 9's masks, in the bottom lane; here both are 15.
#
#       ball   standing   pins   added to the 120
#        X        10       10    f = 10, after two strikes                       130
#        8        10        8    t = 18, and 18 again after a strike             166
#        1         2        1    the fill ball                                   167
        and     $PINS, %r11d            # %r11d: PINS if the tenth follows a strike
        mov     %r9d, %r8d
        and     $PINS, %r8d             # %r8d: PINS if it follows a spare or two strikes
        FIRST_BALL
        mov     %edx, %eax
        mov     $10, %edx
        mov     $STRIKE, %r9d
        TENTH_BALL
        and     %eax, %r8d
        add     -16(%rsp), %r8d         # %r8d: the score so far
        mov     %eax, -16(%rsp)         # f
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
        or      %rcx, %rax              # -1 if so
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
