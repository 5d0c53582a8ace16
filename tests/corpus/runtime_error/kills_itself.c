#include <signal.h>

// Dying of SIGKILL would pass for a failure of the host, and be retried for ever.
int main(void) {
    raise(SIGKILL);
    return 1;
}
