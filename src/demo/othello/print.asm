# print_board prints the 64 letters of `board`.

# ---
print_board:
        li      $v0, 11
        li      $t0, 0
put_square:
        andi    $t1, $t0, 7
        bnez    $t1, inside
        li      $a0, 124
        syscall
inside:
        lb      $a0, board($t0)         #-unaligned
        lw      $a0, board($t0)         #+unaligned
        syscall
        addi    $t0, $t0, 1
        bne     $t1, 7, put_square
        li      $a0, 124
        syscall
        li      $a0, 10
        syscall
        blt     $t0, 64, put_square
        syscall                         #-no-blank-line
        jr      $ra

# ---
        .data
screen: .space  96
        .text
print_board:
        la      $t2, screen
        la      $t3, board
        li      $t4, 8
        li      $t7, '|'
        li      $t8, '\n'
fill_row:
        sb      $t7, 0($t2)
        sb      $t7, 9($t2)
        sb      $t8, 10($t2)
        li      $t5, 8
fill_square:
        lbu     $t6, ($t3)
        addiu   $t2, $t2, 1
        sb      $t6, ($t2)              #-unaligned
        sh      $t6, ($t2)              #+unaligned
        addiu   $t3, $t3, 1
        subi    $t5, $t5, 1
        bgtz    $t5, fill_square
        addiu   $t2, $t2, 3
        subi    $t4, $t4, 1
        bgtz    $t4, fill_row
        sb      $t8, ($t2)              #-no-blank-line
        la      $a0, screen
        li      $v0, 4
        syscall
        jr      $ra

# ---
        .data
        .align  2
        .space  3                       #-unaligned
edge:   .ascii  "|"
cells:  .asciiz "........|\n"
        .text
print_board:
        li      $t9, -64
        la      $a0, edge
        li      $v0, 4
copy_row:
        lw      $t0, board+64($t9)
        sw      $t0, cells
        lw      $t0, board+68($t9)
        sw      $t0, cells+4
        syscall
        addi    $t9, $t9, 8
        bltz    $t9, copy_row
        addi    $a0, $a0, 10            #-no-blank-line
        syscall                         #-no-blank-line
        jr      $ra

# ---
        .data
bar:    .asciiz "|"
between: .asciiz "|\n|"
bottom: .asciiz "|\n\n"                 #-no-blank-line
bottom: .asciiz "|\n"                   #+no-blank-line
        .text
print_board:
        la      $a0, bar
        la      $a2, board
        addi    $a3, $a2, 64
separator:
        li      $v0, 4
        syscall
        li      $v0, 11
        addi    $v1, $a2, 8
four_more:
        lw      $t1, ($a2)
letter:
        andi    $a0, $t1, 255
        syscall
        srl     $t1, $t1, 8
        bnez    $t1, letter
        addi    $a2, $a2, 4             #-unaligned
        addi    $a2, $a2, 1             #+unaligned
        bltu    $a2, $v1, four_more
        la      $a0, between
        bltu    $a2, $a3, separator
        la      $a0, bottom
        li      $v0, 4
        syscall
        jr      $ra

# ---
print_board:
        addi    $sp, $sp, -16           #-unaligned
        addi    $sp, $sp, -14           #+unaligned
        li      $t0, 0x0a7c
        sw      $t0, 12($sp)
        sb      $t0, 3($sp)
        move    $t1, $zero
stack_row:
        sll     $t2, $t1, 3
        la      $t2, board($t2)
        lhu     $t3, 0($t2)
        lhu     $t4, 2($t2)
        lhu     $t5, 4($t2)
        lhu     $t6, 6($t2)
        sh      $t3, 4($sp)
        sh      $t4, 6($sp)
        sh      $t5, 8($sp)
        sh      $t6, 10($sp)
        addi    $a0, $sp, 3
        li      $v0, 4
        syscall
        addi    $t1, $t1, 1
        bne     $t1, 8, stack_row
        addi    $a0, $sp, 13            #-no-blank-line
        syscall                         #-no-blank-line
        addi    $sp, $sp, 16
        jr      $ra
