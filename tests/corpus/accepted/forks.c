#include <stdio.h>
#include <unistd.h>

int main(void) {
    int forked = 0;
    for (int round = 0; round < 4; round++) forked |= fork() >= 0;
    puts(forked ? "forked" : "ok");
}
