#include <stdio.h>

int main(void) {
    static char block[1 << 20];
    FILE *file = fopen("huge", "w");
    remove("huge");
    for (int count = 0; count < 64; count++) fwrite(block, 1, sizeof block, file);
    puts("ok");
}
