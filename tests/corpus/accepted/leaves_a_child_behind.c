#include <stdio.h>
#include <unistd.h>

int main(void) {
    if (fork() == 0) {
        setsid();
        sleep(20);
        return 0;
    }
    puts("ok");
}
