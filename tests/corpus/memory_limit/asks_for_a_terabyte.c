#include <stdlib.h>

int main(void) {
    volatile char *block = malloc(1ULL << 40);
    block[0] = 1;
}
