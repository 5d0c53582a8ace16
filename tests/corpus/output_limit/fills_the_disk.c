#include <stdio.h>

int main(void) {
    static char block[1 << 20];
    for (int count = 0; count < 64; count++) {
        char name[16];
        sprintf(name, "%d", count);
        FILE *file = fopen(name, "w");
        if (file) fwrite(block, 1, sizeof block, file);
    }
    puts("ok");
}
