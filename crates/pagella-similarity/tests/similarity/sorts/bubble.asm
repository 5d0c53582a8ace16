# Reads a count and that many numbers, and prints them in order: bubble sort.
        .data
list:   .space  400
        .text
main:   li      $v0, 5
        syscall
        sll     $s0, $v0, 2
        li      $t0, 0
read:   bge     $t0, $s0, pass
        li      $v0, 5
        syscall
        sw      $v0, list($t0)
        addi    $t0, $t0, 4
        j       read
pass:   li      $t4, 0
        li      $t0, 4
step:   bge     $t0, $s0, passed
        subi    $t1, $t0, 4
        lw      $t2, list($t1)
        lw      $t3, list($t0)
        bge     $t3, $t2, next
        sw      $t3, list($t1)
        sw      $t2, list($t0)
        li      $t4, 1
next:   addi    $t0, $t0, 4
        j       step
passed: bnez    $t4, pass
        li      $t0, 0
print:  bge     $t0, $s0, done
        lw      $a0, list($t0)
        li      $v0, 1
        syscall
        li      $a0, '\n'
        li      $v0, 11
        syscall
        addi    $t0, $t0, 4
        j       print
done:   li      $v0, 10
        syscall
