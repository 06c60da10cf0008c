# Scores the games on the stack, for tiny.s and portable.s. It works as golf.s
# does, which explains how, but it stops at the null pointer.
#
#   %rsi  next byte of the game      %ebx  pins standing
#   %ebp  score + pins standing      %dl   what is left of the window
#                                    %edx  times -5 at each frame
#
# The file that includes it has two labels for it to leave by:
#
#   print  %ebp is the score, %ebx 10, and %rsi somewhere in the game
#   exit   the null pointer is on top of the stack, and %edx is EXIT_GROUP

        EXIT_GROUP = 231

# On top of the stack is where the next frame, or the next game, starts. Before
# a game %ebp equals %ebx, and %edx is below 256.
frame:  sub     %ebx, %ebp
        mov     $EXIT_GROUP, %dl
        pop     %rcx
        push    %rcx
        jrcxz   exit
        pop     %rsi
        imul    $-5, %edx, %edx         # overflows at the eleventh; %dl is 125

# Carry is clear for a new window or a mark, and set at the end of the game.
rack:   mov     $10, %bl                # also the divisor
        jc      print
        add     %ebx, %ebp              # clears carry

# Carry is set after a ball that left pins. %dl goes from 125 to 41 as the window
# opens, and to -43 or -44 at its first ball, the only step to borrow. It then
# overflows at a second ball if neither was a mark, and at any third.
count:  sbb     $84, %dl
        jo      frame

# Carry is set just after a window's first ball, and at no other time.
next:   lodsb
        jnc     hash
        push    %rsi                    # past the second ball, or X's space

# %al is a byte of the game, to be turned into pins. A split is E2 91 and one of
# A4-A7, so it is enough to pass over the first two.
hash:   xor     $159, %al               # reverses the order of the digits
        sub     $101, %al

# Adds about 36 to %al until the last step overflows, or leaves 0 or one of the
# values just below it.
stir:   sbb     $206, %al
        sbb     $13, %al
        jo      next                    # space, E2, 91; carry is clear
        ja      stir

# %al is 255 - pins with carry set. For X and / the sum does not carry.
        adc     %al, %bl                # takes off the pins
        jc      count
        jmp     rack
