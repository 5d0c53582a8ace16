# Each round adds up the Collatz steps of 1 to 300 and mixes them into a hash.
.text
        li      $s0, ROUNDS
        li      $a0, 1
        li      $s3, 1000003
round:  li      $s1, 1
number: move    $t0, $s1
        li      $t1, 0
step:   beq     $t0, 1, mix
        addi    $t1, $t1, 1
        andi    $t2, $t0, 1
        bnez    $t2, odd
        srl     $t0, $t0, 1
        j       step
odd:    sll     $t2, $t0, 1
        add     $t0, $t0, $t2
        addi    $t0, $t0, 1
        j       step
mix:    mul     $t2, $a0, $t1
        xor     $a0, $a0, $t2
        addu    $a0, $a0, $s1
        divu    $a0, $s3
        mfhi    $a0
        addi    $s1, $s1, 1
        ble     $s1, 300, number
        addi    $s0, $s0, -1
        bgtz    $s0, round

        li      $v0, 1
        syscall
