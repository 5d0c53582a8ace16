#include <stdio.h>

int main(void) {
    for (int line = 0; line < 5000000; line++) puts("again and again");
}
