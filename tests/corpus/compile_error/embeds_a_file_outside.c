__asm__(".section .rodata\n.incbin \"@FILE@\"\n.text");

int main(void) {}
