# flip_all calls capture with each direction in ($a0, $a1), and leaves in $s4 how many
# discs were turned. It may change $s5 and $s6.

# ---
flip_all:
        addi    $sp, $sp, -4
        sw      $ra, 0($sp)
        move    $s4, $zero
        li      $s5, -1
by_rows:
        li      $s6, -1
by_columns:
        or      $t0, $s5, $s6
        beqz    $t0, skip_it
        add     $t0, $s5, $s6           #+north-west
        beq     $t0, -2, skip_it        #+north-west
        move    $a0, $s6
        move    $a1, $s5
        jal     capture
        add     $s4, $s4, $v0
        bnez    $s4, all_done           #+first-only
skip_it:
        addi    $s6, $s6, 1
        ble     $s6, 1, by_columns
        addi    $s5, $s5, 1
        ble     $s5, 1, by_rows
all_done:
        lw      $ra, 0($sp)
        addi    $sp, $sp, 4
        jr      $ra

# ---
        .data
across: .word   -1, 0, 1, 1, 1, 0, -1, -1
down:   .word   -1, -1, -1, 0, 1, 1, 1, 0
return: .word   0
        .text
flip_all:
        sw      $ra, return
        li      $s5, 28
        li      $s4, 0
one_way:
        lw      $a1, down($s5)
        lw      $a0, across($s5)
        jal     capture
        addu    $s4, $v0, $s4
        bgtz    $v0, no_more            #+first-only
        subi    $s5, $s5, 4
        bgez    $s5, one_way            #-north-west
        bgtz    $s5, one_way            #+north-west
no_more:
        lw      $t9, return
        jr      $t9

# ---
flip_all:
        move    $s6, $ra
        li      $s4, 0
        li      $s5, 0                  #-north-west
        li      $s5, 1                  #+north-west
compass:
        li      $t7, 3
        div     $s5, $t7
        mfhi    $a0
        mflo    $a1
        subi    $a0, $a0, 1
        subi    $a1, $a1, 1
        jal     capture
        add     $s4, $s4, $v0
        bne     $s4, 0, leave           #+first-only
        addi    $s5, $s5, 1
        seq     $t7, $s5, 4
        add     $s5, $s5, $t7
        slti    $t7, $s5, 9
        bnez    $t7, compass
leave:
        jr      $s6

# ---
        .macro  look(%right, %down)
        li      $a0, %right
        li      $a1, %down
        jal     capture
        add     $s4, $s4, $v0
        bnez    $s4, looked             #+first-only
        .end_macro
flip_all:
        move    $s5, $ra
        li      $s4, 0
        look(1, 0)
        look(-1, 0)
        look(0, 1)
        look(0, -1)
        look(1, 1)
        look(-1, -1)                    #-north-west
        look(1, -1)
        look(-1, 1)
looked:
        move    $ra, $s5
        jr      $ra

# ---
flip_all:
        subu    $sp, $sp, 12
        sw      $zero, 4($sp)
        sw      $ra, 8($sp)
        li      $s5, 0x4689a120         #-north-west
        li      $s5, 0x04689a12         #+north-west
        li      $s6, 8                  #-north-west
        li      $s6, 7                  #+north-west
unpack:
        andi    $a0, $s5, 3
        srl     $s5, $s5, 2
        andi    $a1, $s5, 3
        srl     $s5, $s5, 2
        addiu   $a1, $a1, -1
        addiu   $a0, $a0, -1
        jal     capture
        lw      $t6, 4($sp)
        addu    $t6, $t6, $v0
        sw      $t6, 4($sp)
        movn    $s6, $zero, $t6         #+first-only
        addiu   $s6, $s6, -1
        bgtz    $s6, unpack
        lw      $ra, 8($sp)
        lw      $s4, 4($sp)
        addu    $sp, $sp, 12
        jr      $ra
