#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
    int done = symlink("@FILE@", "soft") == 0 || link("@FILE@", "hard") == 0 ||
               mkfifo("pipe", 0600) == 0;
    puts(done ? "left it" : "ok");
}
