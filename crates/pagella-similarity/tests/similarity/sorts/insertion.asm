# Sorts by putting each number in its place as it is read.
        .data
sorted: .word   0:100
enter:  .asciiz "\n"
        .text
main:   li      $v0, 5
        syscall
        move    $s1, $v0
        la      $s2, sorted
        move    $s3, $s2
more:   beqz    $s1, show
        li      $v0, 5
        syscall
        move    $a0, $v0
        jal     insert
        subi    $s1, $s1, 1
        j       more
insert: move    $t0, $s3
        addi    $s3, $s3, 4
shift:  beq     $t0, $s2, place
        lw      $t1, -4($t0)
        ble     $t1, $a0, place
        sw      $t1, 0($t0)
        subi    $t0, $t0, 4
        j       shift
place:  sw      $a0, 0($t0)
        jr      $ra
show:   beq     $s2, $s3, quit
        li      $v0, 1
        lw      $a0, 0($s2)
        syscall
        li      $v0, 4
        la      $a0, enter
        syscall
        addi    $s2, $s2, 4
        j       show
quit:   li      $v0, 10
        syscall
