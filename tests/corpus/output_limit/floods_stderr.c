#include <stdio.h>

int main(void) {
    static char block[1 << 16];
    puts("ok");
    for (int count = 0; count < 1000; count++) fwrite(block, 1, sizeof block, stderr);
}
