# Bug: a line that leaves the left edge goes on in the row above.
#
# $s0 the mover's letter      $s2 the move's column, 0 to 7    $s4 discs captured
# $s1 the opponent's letter   $s3 the move's row, 0 to 7       $s5 the next direction

# $t2 = the index of column %x, row %y
.macro index(%x, %y)
        sll     $t2, %y, 3
        add     $t2, $t2, %x
.end_macro

        .data
board:  .byte   ' ':27
        .ascii  "BN      NB"
        .byte   ' ':27
row:    .asciiz "........|\n"           # filled a word at a time, so it must stay aligned
line:   .space  8
steps:                                  # columns to the right, rows down
        .byte   0, -1
        .byte   1, -1
        .byte   1, 0
        .byte   1, 1
        .byte   0, 1
        .byte   -1, 1
        .byte   -1, 0
        .byte   -1, -1
wrong:  .asciiz "MOSSA ERRATA\n"
black:  .asciiz "STA VINCENDO IL NERO\n"
white:  .asciiz "STA VINCENDO IL BIANCO\n"
draw:   .asciiz "PATTA\n"

        .text
        .globl  main
main:
        li      $s0, 'N'
        li      $s1, 'B'
        jal     print_board
read_move:
        la      $a0, line
        li      $a1, 8
        li      $v0, 8
        syscall
        lb      $s2, 0($a0)
        lb      $s3, 1($a0)
        beq     $s2, 'S', count_discs
        subi    $s2, $s2, 'a'
        subi    $s3, $s3, '1'
        index($s2, $s3)
        lb      $t0, board($t2)
        bne     $t0, ' ', wrong_move
        li      $s4, 0
        la      $s5, steps
each_direction:
        lb      $a0, 0($s5)
        lb      $a1, 1($s5)
        jal     capture
        addi    $s5, $s5, 2
        la      $t0, wrong              # the first byte past the steps
        bne     $s5, $t0, each_direction
place_disc:
        beqz    $s4, wrong_move
        index($s2, $s3)
        sb      $s0, board($t2)
        jal     change_player
        jal     print_board
        j       read_move
wrong_move:
        la      $a0, wrong
        li      $v0, 4
        syscall
        j       read_move

count_discs:
        li      $t0, 0
        li      $t1, 0                  # black's lead
each_square:
        lb      $t2, board($t0)
        bne     $t2, 'N', not_black
        addi    $t1, $t1, 1
not_black:
        bne     $t2, 'B', not_white
        addi    $t1, $t1, -1
not_white:
        addi    $t0, $t0, 1
        bne     $t0, 64, each_square
        la      $a0, black
        bgtz    $t1, announce
        la      $a0, white
        bltz    $t1, announce
        la      $a0, draw
announce:
        li      $v0, 4
        syscall
        li      $v0, 10
        syscall

# Flips the run that the move traps in the direction ($a0, $a1), and adds it to $s4.
capture:
        move    $t0, $s2
        move    $t1, $s3
        li      $t4, 0                  # opposing discs passed
walk:
        add     $t0, $t0, $a0
        add     $t1, $t1, $a1
        bge     $t0, 8, captured
        bltz    $t1, captured
        bge     $t1, 8, captured
        index($t0, $t1)
        lb      $t3, board($t2)
        beq     $t3, $s0, flip
        bne     $t3, $s1, captured
        addi    $t4, $t4, 1
        j       walk
flip:
        beqz    $t4, captured
        sub     $t0, $t0, $a0
        sub     $t1, $t1, $a1
        index($t0, $t1)
        sb      $s0, board($t2)
        addi    $s4, $s4, 1
        addi    $t4, $t4, -1
        j       flip
captured:
        jr      $ra

change_player:
        move    $t0, $s0
        move    $s0, $s1
        move    $s1, $t0
        jr      $ra

print_board:
        la      $t0, board
        addi    $t1, $t0, 64
each_row:
        li      $a0, '|'
        li      $v0, 11
        syscall
        la      $a0, row
        lw      $t2, 0($t0)
        lw      $t3, 4($t0)
        sw      $t2, 0($a0)
        sw      $t3, 4($a0)
        li      $v0, 4
        syscall
        addi    $t0, $t0, 8
        bne     $t0, $t1, each_row
        li      $a0, '\n'
        li      $v0, 11
        syscall
        jr      $ra
