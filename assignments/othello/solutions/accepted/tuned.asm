# Othello in few instructions.
#
# The board is kept as the text that is printed, so one syscall prints it. The bars, the
# line ends and the zeros around it stop every walk, so no coordinate is ever checked.
# The lead is updated as discs flip, so the board is never counted.
#
# $s0 the mover's letter      $s3 the line read      $s6 ' '    $t0 the move's square
# $s1 the opponent's letter   $s4 the board          $s7 'S'    $t3 twice the discs flipped
# $s2 the mover's lead        $s5 the error message  $t8 the length of a row
# $t9 where the square would be whose letter and digit were both the byte 0

# Flips the run that the move traps %step bytes away. %back is minus %step.
.macro capture(%step, %back)
        lb      $t1, %step($t0)
        bne     $t1, $s1, done
        addi    $t2, $t0, %step
walk:   addi    $t2, $t2, %step
        lb      $t1, ($t2)
        beq     $t1, $s1, walk
        bne     $t1, $s0, done
        addi    $t2, $t2, %back
flip:   sb      $s0, ($t2)
        addi    $t3, $t3, 2
        addi    $t2, $t2, %back
        bne     $t2, $t0, flip
done:
.end_macro

        .data
line:   .space  8
        .space  12                      # the row above the board
board:  .ascii  "|        |\n|        |\n|        |\n|   BN   |\n"
        .asciiz "|   NB   |\n|        |\n|        |\n|        |\n\n"
        .space  300                     # the row below, and the "square" that STOP names
wrong:  .asciiz "MOSSA ERRATA\n"
black:  .asciiz "STA VINCENDO IL NERO\n"
white:  .asciiz "STA VINCENDO IL BIANCO\n"
draw:   .asciiz "PATTA\n"

        .text
        .globl  main
main:
        li      $s0, 'N'
        li      $s1, 'B'
        la      $s3, line
        la      $s4, board
        la      $s5, wrong
        li      $s6, ' '
        li      $s7, 'S'
        li      $t8, 11
        addi    $t9, $s4, -635          # 1 - 'a' - 11 * '1'
        li      $a1, 8
        move    $a0, $s4
print_and_read:
        li      $v0, 4
        syscall
        move    $a0, $s3
        li      $v0, 8
        syscall
        lb      $t4, 0($s3)
        lb      $t0, 1($s3)
        mul     $t0, $t0, $t8
        add     $t0, $t0, $t4
        add     $t0, $t0, $t9
        move    $a0, $s5
        lb      $t1, ($t0)
        bne     $t1, $s6, not_empty
        capture(-12, 12)
        capture(-11, 11)
        capture(-10, 10)
        capture(-1, 1)
        capture(1, -1)
        capture(10, -10)
        capture(11, -11)
        capture(12, -12)
        beqz    $t3, print_and_read
        sb      $s0, ($t0)
        nor     $t3, $t3, $zero         # minus the flips, and minus the disc placed
        sub     $s2, $t3, $s2           # the lead of the next mover
        li      $t3, 0
        move    $s0, $s1
        xori    $s1, $s1, 12            # 'N' xor 'B'
        move    $a0, $s4
        j       print_and_read
not_empty:
        bne     $t4, $s7, print_and_read

        la      $a0, draw
        beqz    $s2, announce
        bgtz    $s2, name_leader
        move    $s0, $s1
name_leader:
        la      $a0, black
        beq     $s0, 'N', announce
        la      $a0, white
announce:
        li      $v0, 4
        syscall
        li      $v0, 10
        syscall
