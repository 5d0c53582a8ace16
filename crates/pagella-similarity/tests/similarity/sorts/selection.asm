# Sorts by printing the least number left, and putting the last in its place.
        .data
values: .space  1024
        .text
main:   li      $v0, 5
        syscall
        move    $s0, $v0
        li      $t0, 0
input:  li      $v0, 5
        syscall
        sll     $t1, $t0, 2
        sw      $v0, values($t1)
        addi    $t0, $t0, 1
        blt     $t0, $s0, input
round:  li      $s1, 0
        lw      $s2, values
        li      $t0, 0
scan:   sll     $t1, $t0, 2
        lw      $t2, values($t1)
        bge     $t2, $s2, keep
        move    $s2, $t2
        move    $s1, $t1
keep:   addi    $t0, $t0, 1
        blt     $t0, $s0, scan
        sw      $t2, values($s1)
        move    $a0, $s2
        li      $v0, 1
        syscall
        li      $a0, 10
        li      $v0, 11
        syscall
        subi    $s0, $s0, 1
        bgtz    $s0, round
        li      $v0, 10
        syscall
