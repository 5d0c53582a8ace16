// Ten million macro calls keep the assembler busy for far longer than its limit.
__asm__(".macro ten depth\n"
        ".if \\depth\n"
        ".rept 10\n"
        "ten \"(\\depth-1)\"\n"
        ".endr\n"
        ".endif\n"
        ".endm\n"
        "ten 7\n");

int main(void) {}
