#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
    for (int depth = 0; depth < 1500; depth++) {
        mkdir("locked", 0);
        if (mkdir("deeper", 0300) != 0 || chdir("deeper") != 0) break;
    }
    puts("ok");
}
