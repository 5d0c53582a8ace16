# Each round sieves 8,000 bytes, copies the primes backward and sorts the first 200 by insertion.
.data
primes: .space  4400
sieve:  .space  8000
.text
        li      $s0, ROUNDS
        li      $a0, 0
        li      $s2, 8000
        la      $s3, sieve
        la      $s4, primes
round:  move    $t0, $s3
        add     $s5, $s3, $s2
clear:  sw      $zero, 0($t0)
        addi    $t0, $t0, 4
        bne     $t0, $s5, clear

        li      $t0, 2
        addi    $t4, $s4, 4024          # the last of the 1,007 primes' places
next:   add     $t1, $s3, $t0
        lb      $t2, 0($t1)
        bnez    $t2, skip
        sw      $t0, 0($t4)
        addi    $t4, $t4, -4
cross:  sb      $s2, 0($t1)
        add     $t1, $t1, $t0
        blt     $t1, $s5, cross
skip:   addi    $t0, $t0, 1
        blt     $t0, $s2, next

        addi    $t0, $s4, 4
        addi    $t5, $s4, 800
insert: lw      $t1, 0($t0)
        move    $t2, $t0
shift:  lw      $t3, -4($t2)
        ble     $t3, $t1, place
        sw      $t3, 0($t2)
        addi    $t2, $t2, -4
        bne     $t2, $s4, shift
place:  sw      $t1, 0($t2)
        addi    $t0, $t0, 4
        bne     $t0, $t5, insert

        lw      $t0, 400($s4)
        addu    $a0, $a0, $t0
        addi    $s0, $s0, -1
        bgtz    $s0, round

        li      $v0, 1
        syscall
