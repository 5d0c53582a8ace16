#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    int found = geteuid() == 0 || setuid(0) == 0 || getenv("PAGELLA_SANDBOX_MAXIMUM");
    for (int descriptor = 3; descriptor < 256; descriptor++) found |= close(descriptor) == 0;
    puts(found ? "found some" : "ok");
}
