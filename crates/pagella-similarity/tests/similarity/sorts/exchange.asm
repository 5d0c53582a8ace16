# Sorts by comparing every number with all that follow. It reads and prints as bubble.asm does.
        .data
array:  .space  400
        .text
main:   li      $v0, 5
        syscall
        sll     $s0, $v0, 2
        li      $t0, 0
fill:   bge     $t0, $s0, sort
        li      $v0, 5
        syscall
        sw      $v0, array($t0)
        addi    $t0, $t0, 4
        j       fill
sort:   li      $t0, 0
outer:  bge     $t0, $s0, end
        lw      $t2, array($t0)
        addi    $t1, $t0, 4
inner:  bge     $t1, $s0, out
        lw      $t3, array($t1)
        blt     $t2, $t3, skip
        sw      $t2, array($t1)
        move    $t2, $t3
skip:   addi    $t1, $t1, 4
        j       inner
out:    move    $a0, $t2
        li      $v0, 1
        syscall
        li      $a0, '\n'
        li      $v0, 11
        syscall
        addi    $t0, $t0, 4
        j       outer
end:    li      $v0, 10
        syscall
