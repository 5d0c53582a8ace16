#include <unistd.h>

int main(void) {
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    sleep(20);
}
