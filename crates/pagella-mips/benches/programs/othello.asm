# Each round plays a game of Othello against itself, trying squares from a pseudo-random one on,
# and adds up the black discs. It reads nothing, since not every simulator has syscalls.
.data
rows:   .word   -1, -1, -1, 0, 0, 1, 1, 1
cols:   .word   -1, 0, 1, -1, 1, -1, 0, 1
board:  .space  64                      # 0 empty, 1 black, 2 white
.text
        li      $s7, ROUNDS
        li      $s6, 0                  # black discs so far
        li      $s5, 12345              # random state
        la      $fp, board
game:   li      $t0, 0
clear:  add     $t1, $fp, $t0
        sb      $zero, 0($t1)
        addi    $t0, $t0, 1
        blt     $t0, 64, clear
        li      $s0, 1                  # who moves
        li      $t1, 2
        sb      $t1, 27($fp)
        sb      $s0, 28($fp)
        sb      $s0, 35($fp)
        sb      $t1, 36($fp)
        li      $s1, 0                  # passes in a row

turn:   li      $t0, 1103515245
        mul     $s5, $s5, $t0
        addiu   $s5, $s5, 12345
        srl     $s2, $s5, 26            # square
        li      $s3, 64                 # squares left to try
try:    srl     $a0, $s2, 3
        andi    $a1, $s2, 7
        jal     play
        bnez    $v0, moved
        addi    $s2, $s2, 1
        andi    $s2, $s2, 63
        addi    $s3, $s3, -1
        bgtz    $s3, try
        addi    $s1, $s1, 1
        j       switch
moved:  li      $s1, 0
switch: xori    $s0, $s0, 3
        blt     $s1, 2, turn

        li      $t0, 0
score:  add     $t1, $fp, $t0
        lb      $t1, 0($t1)
        bne     $t1, 1, other
        addi    $s6, $s6, 1
other:  addi    $t0, $t0, 1
        blt     $t0, 64, score
        addi    $s7, $s7, -1
        bgtz    $s7, game
        move    $a0, $s6
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall

# Plays row $a0, column $a1 if that captures. Returns the number of discs captured.
play:   li      $v0, 0
        sll     $t9, $a0, 3
        add     $t9, $t9, $a1
        add     $t9, $t9, $fp
        lb      $t0, 0($t9)
        bnez    $t0, taken
        addi    $sp, $sp, -8
        sw      $ra, 0($sp)
        sw      $s4, 4($sp)
        li      $s4, 0
around: la      $t0, rows
        add     $t0, $t0, $s4
        lw      $a2, 0($t0)
        lw      $a3, 32($t0)
        jal     capture
        add     $v0, $v0, $v1
        addi    $s4, $s4, 4
        blt     $s4, 32, around
        beqz    $v0, played
        sb      $s0, 0($t9)
played: lw      $ra, 0($sp)
        lw      $s4, 4($sp)
        addi    $sp, $sp, 8
taken:  jr      $ra

# Flips the run in the direction $a2, $a3. Returns its length in $v1.
capture:
        move    $t0, $a0
        move    $t1, $a1
        li      $v1, 0
walk:   add     $t0, $t0, $a2
        add     $t1, $t1, $a3
        bltz    $t0, none
        bgt     $t0, 7, none
        bltz    $t1, none
        bgt     $t1, 7, none
        sll     $t2, $t0, 3
        add     $t2, $t2, $t1
        add     $t2, $t2, $fp
        lb      $t3, 0($t2)
        beqz    $t3, none
        beq     $t3, $s0, closed
        addi    $v1, $v1, 1
        j       walk
closed: sll     $t4, $a2, 3
        add     $t4, $t4, $a3
flip:   sub     $t2, $t2, $t4
        beq     $t2, $t9, done
        sb      $s0, 0($t2)
        j       flip
none:   li      $v1, 0
done:   jr      $ra
