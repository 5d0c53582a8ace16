#include <signal.h>
#include <time.h>

int main(void) {
    signal(SIGXCPU, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    while (clock() < 20 * CLOCKS_PER_SEC) {
    }
}
