# Gnome sort, on the stack.
        .text
main:   li      $v0, 5
        syscall
        move    $t0, $v0
        move    $s0, $sp
push:   li      $v0, 5
        syscall
        subi    $sp, $sp, 4
        sw      $v0, 0($sp)
        subi    $t0, $t0, 1
        bnez    $t0, push
        move    $t1, $sp
forth:  addi    $t1, $t1, 4
        beq     $t1, $s0, pop
look:   beq     $t1, $sp, forth
        lw      $t2, -4($t1)
        lw      $t3, 0($t1)
        bge     $t3, $t2, forth
        sw      $t2, 0($t1)
        sw      $t3, -4($t1)
        subi    $t1, $t1, 4
        j       look
pop:    lw      $a0, 0($sp)
        addi    $sp, $sp, 4
        li      $v0, 1
        syscall
        li      $a0, '\n'
        li      $v0, 11
        syscall
        blt     $sp, $s0, pop
        li      $v0, 10
        syscall
