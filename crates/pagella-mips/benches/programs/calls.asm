# Each round computes the 19th Fibonacci number by plain recursion.
.text
        li      $s6, ROUNDS
        li      $s7, 0
round:  li      $a0, 19
        jal     fib
        addu    $s7, $s7, $v0
        addi    $s6, $s6, -1
        bgtz    $s6, round
        move    $a0, $s7
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall

fib:    bge     $a0, 2, recur
        move    $v0, $a0
        jr      $ra
recur:  addi    $sp, $sp, -12
        sw      $ra, 0($sp)
        sw      $s0, 4($sp)
        sw      $s1, 8($sp)
        move    $s0, $a0
        addi    $a0, $s0, -1
        jal     fib
        move    $s1, $v0
        addi    $a0, $s0, -2
        jal     fib
        add     $v0, $v0, $s1
        lw      $ra, 0($sp)
        lw      $s0, 4($sp)
        lw      $s1, 8($sp)
        addi    $sp, $sp, 12
        jr      $ra
