#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

int main(void) {
    int done = open("@FILE@", O_WRONLY) >= 0 || open("@FILE@.new", O_CREAT, 0600) >= 0 ||
               truncate("@FILE@", 0) == 0 || chmod("@FILE@", 0) == 0 ||
               utime("@FILE@", NULL) == 0 || rename("@FILE@", "mine") == 0 || unlink("@FILE@") == 0;
    puts(done ? "changed it" : "ok");
}
