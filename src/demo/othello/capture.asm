# capture turns the discs that the move traps in the direction ($a0, $a1), and leaves in
# $v0 how many they are.

# ---
capture:
        li      $v0, 0
        add     $t0, $s2, $a0
        add     $t1, $s3, $a1
scan:
        or      $t2, $t0, $t1           #-wraps
        move    $t2, $t1                #+wraps
        srl     $t2, $t2, 3
        bnez    $t2, nothing
        sll     $t3, $t1, 3
        addu    $t3, $t3, $t0
        lbu     $t4, board($t3)
        bne     $t4, $s1, stopped
        addiu   $v0, $v0, 1
        addu    $t1, $t1, $a1
        addu    $t0, $t0, $a0
        b       scan
stopped:
        bne     $t4, $s0, nothing
        sll     $t5, $a1, 3
        addu    $t5, $t5, $a0
        move    $t6, $v0
back:
        blez    $t6, finished
        subu    $t3, $t3, $t5
        sb      $s0, board($t3)
        addiu   $t6, $t6, -1
        b       back
nothing:
        li      $v0, 0
finished:
        jr      $ra

# ---
capture:
        move    $a2, $s2
        move    $a3, $s3
follow:
        add     $a2, $a2, $a0
        add     $a3, $a3, $a1
        li      $v0, 0
        li      $v1, 0
        bgtu    $a2, 7, give_up         #-wraps
        bgtu    $a3, 7, give_up
        mul     $t0, $a3, 8
        la      $t1, board($t0)
        add     $t1, $t1, $a2
        lb      $t2, ($t1)
        seq     $v1, $t2, $s0
        bne     $t2, $s1, give_up
        addi    $sp, $sp, -8
        sw      $t1, 0($sp)
        sw      $ra, 4($sp)
        jal     follow
        lw      $ra, 4($sp)
        lw      $t1, 0($sp)
        addi    $sp, $sp, 8
        beqz    $v1, give_up
        sb      $s0, ($t1)
        addi    $v0, $v0, 1
give_up:
        jr      $ra

# ---
        .data
seen:   .word   0:64
        .text
capture:
        la      $t8, seen
        move    $t7, $t8
        move    $t5, $s3
        move    $t4, $s2
        j       advance
remember:
        sw      $t6, ($t7)
        addi    $t7, $t7, 4
advance:
        add     $t5, $a1, $t5
        add     $t4, $a0, $t4
        move    $v0, $zero
        blt     $t4, 0, over            #-wraps
        bgt     $t4, 7, over
        blt     $t5, 0, over
        bgt     $t5, 7, over
        sll     $t6, $t5, 3
        add     $t6, $t4, $t6
        lb      $t9, board($t6)
        beq     $t9, $s1, remember
        beq     $t9, ' ', over
turn_them:
        beq     $t8, $t7, over
        lw      $t6, ($t8)
        addi    $t8, $t8, 4
        sb      $s0, board($t6)
        addi    $v0, $v0, 1
        j       turn_them
over:
        jr      $ra

# ---
capture:
        li      $t9, 1
measure:
        mul     $t0, $t9, $a0
        mul     $t1, $t9, $a1
        add     $t0, $t0, $s2
        add     $t1, $t1, $s3
        sltiu   $t2, $t0, 8             #-wraps
        slti    $t2, $t0, 8             #+wraps
        sltiu   $t3, $t1, 8
        and     $v0, $t2, $t3
        beqz    $v0, measured
        sll     $t1, $t1, 3
        add     $t1, $t1, $t0
        lbu     $t2, board($t1)
        addi    $t9, $t9, 1
        beq     $t2, $s1, measure
        xor     $t2, $t2, $s0
        subi    $v0, $t9, 2
        movn    $v0, $zero, $t2
        move    $t9, $v0
repaint:
        beqz    $t9, measured
        mul     $t1, $t9, $a1
        add     $t1, $t1, $s3
        mul     $t0, $t9, $a0
        sll     $t1, $t1, 3
        add     $t0, $t0, $t1
        add     $t0, $t0, $s2
        sb      $s0, board($t0)
        subi    $t9, $t9, 1
        j       repaint
measured:
        jr      $ra

# ---
capture:
        sll     $t0, $s3, 4
        or      $t0, $t0, $s2
        sll     $t1, $a1, 4
        add     $t1, $t1, $a0
        move    $t2, $t0
        li      $v0, -1
probe:
        addi    $v0, $v0, 1
        add     $t2, $t2, $t1
        andi    $t3, $t2, 0x88          #-wraps
        andi    $t3, $t2, 0x80          #+wraps
        bnez    $t3, no_run
        andi    $t4, $t2, 0x70
        andi    $t5, $t2, 7
        srl     $t4, $t4, 1
        or      $t4, $t4, $t5
        lb      $t4, board($t4)
        beq     $s1, $t4, probe
        beq     $s0, $t4, forward
no_run:
        move    $v0, $zero
        jr      $ra
take:
        srl     $t4, $t0, 4
        andi    $t5, $t0, 7
        sll     $t4, $t4, 3
        xor     $t4, $t4, $t5
        sb      $s0, board($t4)
forward:
        add     $t0, $t0, $t1
        bne     $t0, $t2, take
        jr      $ra
