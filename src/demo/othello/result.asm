# announce says who is ahead, and ends the program.

# ---
announce:
        li      $t0, 63
        li      $t1, 0
        li      $t2, 0
tally:
        lb      $t3, board($t0)
        seq     $t4, $t3, 'N'
        seq     $t5, $t3, 'B'
        add     $t1, $t1, $t4
        add     $t2, $t2, $t5
        subi    $t0, $t0, 1
        bgez    $t0, tally
        la      $a0, draw
        beq     $t1, $t2, say           #-draw-goes-to-white
        la      $a0, black
        bgt     $t1, $t2, say
        la      $a0, white
say:
        li      $v0, 4
        syscall
        li      $v0, 10
        syscall

# ---
announce:
        li      $a1, 'B'
        jal     how_many
        move    $s6, $v1
        li      $a1, 'N'
        jal     how_many
        li      $v0, 4
        blt     $s6, $v1, black_leads
        bne     $s6, $v1, white_leads   #-draw-goes-to-white
        la      $a0, draw               #-draw-goes-to-white
        j       goodbye                 #-draw-goes-to-white
white_leads:
        la      $a0, white
        j       goodbye
black_leads:
        la      $a0, black
goodbye:
        syscall
        li      $v0, 17
        li      $a0, 0
        syscall
how_many:
        la      $t8, board
        addiu   $t9, $t8, 64
        li      $v1, 0
compare:
        lbu     $t7, ($t8)
        addiu   $t8, $t8, 1
        bne     $t7, $a1, different
        addiu   $v1, $v1, 1
different:
        bne     $t8, $t9, compare
        jr      $ra

# ---
        .data
verdicts: .word   white, draw, black    #-draw-goes-to-white
verdicts: .word   white, white, black   #+draw-goes-to-white
        .text
announce:
        move    $t5, $zero
        move    $t6, $zero
weigh:
        lbu     $t7, board($t6)
        andi    $t8, $t7, 4
        andi    $t7, $t7, 2
        addu    $t5, $t5, $t8
        subu    $t5, $t5, $t7
        addiu   $t6, $t6, 1
        sltiu   $t7, $t6, 64
        bnez    $t7, weigh
        slt     $t6, $zero, $t5
        sra     $t5, $t5, 31
        addu    $t5, $t5, $t6
        sll     $t5, $t5, 2
        lw      $a0, verdicts+4($t5)
        li      $v0, 4
        syscall
        li      $v0, 10
        syscall

# ---
        .data
times:  .byte   0:128
        .text
announce:
        li      $a2, 64
histogram:
        addi    $a2, $a2, -1
        lb      $a3, board($a2)
        lb      $v1, times($a3)
        addi    $v1, $v1, 1
        sb      $v1, times($a3)
        bnez    $a2, histogram
        lb      $a2, times+78
        lb      $a3, times+66
        la      $a0, white
        la      $t0, black
        la      $t1, draw
        sub     $v1, $a2, $a3
        movz    $a0, $t1, $v1           #-draw-goes-to-white
        slt     $v1, $a3, $a2
        movn    $a0, $t0, $v1
        li      $v0, 4
        syscall
        li      $v0, 10
        syscall

# ---
announce:
        li      $s5, 0
        li      $s6, 0
        la      $t4, board
        li      $t3, 16
        li      $t2, 0x01010101
by_words:
        lw      $t0, ($t4)
        srl     $t1, $t0, 2
        srl     $t0, $t0, 6
        and     $t1, $t1, $t2
        and     $t0, $t0, $t2
        addu    $s5, $s5, $t1
        addu    $s6, $s6, $t0
        addi    $t4, $t4, 4
        addi    $t3, $t3, -1
        bgtz    $t3, by_words
        mul     $s5, $s5, $t2
        mul     $s6, $s6, $t2
        srl     $s5, $s5, 24
        srl     $s6, $s6, 24
        sll     $s5, $s5, 1
        li      $v0, 4
        la      $a0, white
        bgt     $s6, $s5, tell          #-draw-goes-to-white
        bge     $s6, $s5, tell          #+draw-goes-to-white
        la      $a0, black
        blt     $s6, $s5, tell
        la      $a0, draw
tell:
        syscall
        li      $v0, 10
        syscall
