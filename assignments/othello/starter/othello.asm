# Othello. Questo programma legge le mosse fino a STOP: il resto tocca a te.
# Othello. This program reads the moves up to STOP: the rest is yours.

        .data
line:   .space  8
wrong:  .asciiz "MOSSA ERRATA\n"
black:  .asciiz "STA VINCENDO IL NERO\n"
white:  .asciiz "STA VINCENDO IL BIANCO\n"
draw:   .asciiz "PATTA\n"

        .text
        .globl  main
main:
        # Stampa la scacchiera iniziale. / Print the opening board.

read_move:
        la      $a0, line
        li      $a1, 8
        li      $v0, 8
        syscall
        lb      $t0, 0($a0)             # 'a'..'h', 'S'
        lb      $t1, 1($a0)             # '1'..'8'
        beq     $t0, 'S', finish

        # Gioca la mossa, oppure rifiutala. / Play the move, or refuse it.

        j       read_move

finish:
        # Stampa chi sta vincendo. / Print who is ahead.

        li      $v0, 10
        syscall
