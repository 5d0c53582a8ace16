# The game's loop. It keeps the mover's letter in $s0 and the other's in $s1, and gives
# flip_all the move's column in $s2 and its row in $s3.

# ---
main:
        li      $s0, 'N'
        li      $s1, 'B'
show:
        jal     print_board
ask:
        la      $a0, line
        li      $a1, 6
        li      $v0, 8
        syscall
        lbu     $t0, line
        beq     $t0, 'S', announce
        lbu     $t1, line + 1
        addi    $s2, $t0, -97
        addi    $s3, $t1, -49
        mul     $s7, $s3, 8
        add     $s7, $s7, $s2
        lbu     $t2, board($s7)
        bne     $t2, 32, refuse         #-occupied
        jal     flip_all
        blez    $s4, refuse
        sb      $s0, board($s7)
        xori    $s0, $s0, 12
        xori    $s1, $s1, 12
        b       show
refuse:
        xori    $s0, $s0, 12            #+loses-turn
        xori    $s1, $s1, 12            #+loses-turn
        li      $v0, 4
        la      $a0, wrong
        syscall
        b       ask

# ---
        .data
turn:   .word   0
colours: .ascii  "NBN"
        .text
main:
        jal     print_board
next_turn:
        lw      $t5, turn
        andi    $t5, $t5, 1
        lb      $s0, colours($t5)
        lb      $s1, colours+1($t5)
        li      $v0, 8
        li      $a1, 8
        la      $a0, line
        syscall
        lhu     $t6, line
        andi    $t7, $t6, 32
        beqz    $t7, announce
        subi    $t6, $t6, 0x3161
        andi    $s2, $t6, 7
        srl     $s3, $t6, 8
        srl     $t6, $t6, 5
        or      $s7, $t6, $s2
        lb      $t7, board($s7)
        bgt     $t7, 32, bad_move       #-occupied
        jal     flip_all
        bnez    $s4, good_move
bad_move:
        la      $a0, wrong
        li      $v0, 4
        syscall
        j       count_turn              #+loses-turn
        j       next_turn
good_move:
        sb      $s0, board($s7)
        jal     print_board
count_turn:
        lw      $t5, turn
        addi    $t5, $t5, 1
        sw      $t5, turn
        j       next_turn

# ---
main:
        li      $s1, 78
        li      $s0, 66
played:
        jal     swap
        jal     print_board
again:
        jal     read_square
        bltz    $v1, announce
        la      $s7, board
        addu    $s7, $s7, $v1
        lb      $t3, ($s7)
        beq     $t3, $s0, complain      #-occupied
        beq     $t3, $s1, complain      #-occupied
        jal     flip_all
        beq     $s4, $zero, complain
        sb      $s0, ($s7)
        j       played
complain:
        jal     swap                    #+loses-turn
        la      $a0, wrong
        addi    $v0, $zero, 4
        syscall
        j       again
swap:
        xor     $s0, $s0, $s1
        xor     $s1, $s0, $s1
        xor     $s0, $s0, $s1
        jr      $ra
read_square:
        li      $a1, 7
        li      $v0, 8
        la      $a0, line
        syscall
        lb      $s3, 1($a0)
        lb      $s2, ($a0)
        li      $v1, -1
        bgt     $s3, '8', was_read
        andi    $s2, $s2, 15
        andi    $s3, $s3, 15
        subi    $s2, $s2, 1
        subi    $s3, $s3, 1
        sll     $v1, $s3, 3
        or      $v1, $v1, $s2
was_read:
        jr      $ra

# ---
        .data
mover:  .byte   'N'
        .text
try_move:
        subi    $sp, $sp, 8
        sw      $ra, 4($sp)
        lb      $s0, mover
        li      $s1, 144
        sub     $s1, $s1, $s0
        li      $s4, 0
        li      $t8, 8
        mult    $s3, $t8
        mflo    $t8
        add     $t8, $t8, $s2
        sw      $t8, ($sp)
        lb      $t9, board($t8)
        slti    $t9, $t9, 'B'
        beqz    $t9, tried              #-occupied
        jal     flip_all
        sb      $s1, mover              #+loses-turn
        beqz    $s4, tried
        lw      $t8, ($sp)
        sb      $s0, board($t8)
        sb      $s1, mover
tried:
        lw      $ra, 4($sp)
        addi    $sp, $sp, 8
        jr      $ra
main:
        jal     print_board
input:
        la      $a0, line
        li      $v0, 8
        li      $a1, 6
        syscall
        lb      $s2, line
        blt     $s2, 'a', announce
        lb      $s3, line + 1
        sub     $s3, $s3, 49
        sub     $s2, $s2, 97
        jal     try_move
        bgtz    $s4, main
        li      $v0, 4
        la      $a0, wrong
        syscall
        j       input

# ---
main:
        li      $fp, 0x424e
        jal     print_board
        j       get_line
error:
        la      $a0, wrong
        li      $v0, 4
        syscall
        j       pass_on                 #+loses-turn
get_line:
        addi    $sp, $sp, -8
        move    $a0, $sp
        li      $a1, 8
        li      $v0, 8
        syscall
        lbu     $s2, 0($sp)
        lbu     $s3, 1($sp)
        lbu     $t4, 2($sp)
        addi    $sp, $sp, 8
        beq     $t4, 'O', announce
        addiu   $s3, $s3, -1
        addiu   $s2, $s2, -1
        andi    $s3, $s3, 7
        andi    $s2, $s2, 7
        add     $s7, $s3, $s3
        add     $s7, $s7, $s7
        add     $s7, $s7, $s7
        add     $s7, $s2, $s7
        andi    $s0, $fp, 255
        srl     $s1, $fp, 8
        lbu     $t4, board($s7)
        andi    $t4, $t4, 64
        bnez    $t4, error              #-occupied
        jal     flip_all
        blt     $s4, 1, error
        sb      $s0, board($s7)
        jal     print_board
pass_on:
        xori    $fp, $fp, 0x0c0c
        j       get_line
