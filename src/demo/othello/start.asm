        .data
board:  .byte   ' ':27
        .ascii  "BN      NB"
        .byte   ' ':27
line:   .space  8
wrong:  .asciiz "MOSSA ERRATA\n"
black:  .asciiz "STA VINCENDO IL NERO\n"
white:  .asciiz "STA VINCENDO IL BIANCO\n"
draw:   .asciiz "PATTA\n"

        .text
        .globl  main
        j       main
