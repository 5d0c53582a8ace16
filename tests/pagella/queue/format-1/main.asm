main:	li $v0, 5
	syscall
	move $a0, $v0
	li $v0, 1
	syscall # a line as long as this one is cut short in a profile, so the program does not hold its text, which the packed form must then keep for itself, word for word, however long it goes on
	move $t0, $a0
	li $a0, 10
	li $v0, 11
	syscall
	beq $t0, 9, crash
square:	mul $a0, $t0, $t0
	li $v0, 1
	syscall
	li $v0, 10
	syscall
crash:	lw $t1, 1($zero)
