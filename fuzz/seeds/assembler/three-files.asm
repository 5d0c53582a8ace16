.include "1.asm"
.globl main
.data
text: .asciiz "a\n"
table: .word 0:2
.half main, 'x'
.align 3
half: .double 0.5
.space 8
.text
main: li $v0, 5
syscall
repeat($v0, SIZE)
jal twice
la $a0, text
li $v0, 4
syscall
l.d $f12, half
li $v0, 3
syscall
lw $t0, table+-4($0)
div $t0, $t0, 0
.eqv SIZE 8
.macro repeat(%times, %step)
again: addi $t1, $t1, %step
sw $t1, -4($sp)
subi %times, %times, 1
bgtz %times, again
.end_macro
.globl twice
.extern total 4
twice: sll $t1, $t1, 1
sb $t1, total
jr $ra
.ktext 0x80000180
mfc0 $k0, $14
addiu $k0, $k0, 4
mtc0 $k0, $14
eret
