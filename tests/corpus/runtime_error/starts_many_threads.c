#include <pthread.h>
#include <unistd.h>

static void *rest(void *nothing) {
    sleep(20);
    return nothing;
}

int main(void) {
    pthread_t thread;
    for (int count = 0; count < 400; count++) pthread_create(&thread, NULL, rest, NULL);
    rest(NULL);
}
