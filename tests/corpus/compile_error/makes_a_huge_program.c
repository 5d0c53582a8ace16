__asm__(".section .rodata\n.fill 160000000, 1, 1\n.text");

int main(void) {}
