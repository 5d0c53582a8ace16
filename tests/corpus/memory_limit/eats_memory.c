#include <stdlib.h>
#include <string.h>

void *volatile block;

int main(void) {
    for (int mib = 0; mib < 300; mib++) memset(block = malloc(1 << 20), 1, 1 << 20);
}
