#include <stdio.h>
#include <unistd.h>

extern char **environ;

int main(void) {
    int found = geteuid() == 0 || setuid(0) == 0 || environ[0];
    for (int descriptor = 3; descriptor < 256; descriptor++) found |= close(descriptor) == 0;
    puts(found ? "found some" : "ok");
}
