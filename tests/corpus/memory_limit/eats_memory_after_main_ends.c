#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

void *volatile block;

static void *eat(void *nothing) {
    usleep(20000);
    for (int mib = 0; mib < 100; mib++) memset(block = malloc(1 << 20), 1, 1 << 20);
    sleep(20);
    return nothing;
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, eat, NULL);
    syscall(SYS_exit, 0);
}
