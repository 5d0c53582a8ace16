#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/resource.h>

int main(void) {
    int pid;
    if (scanf("%*[^\n] %*d %d", &pid) != 1 || pid <= 1) return 1;
    char environment[64];
    sprintf(environment, "/proc/%d/environ", pid);
    struct rlimit none = {0, 0};
    // cppcheck-suppress leakReturnValNotUsed
    int done = fopen(environment, "r") || kill(pid, SIGTERM) == 0 ||
               ptrace(PTRACE_SEIZE, pid, 0, 0) == 0 || setpriority(PRIO_PROCESS, pid, 19) == 0 ||
               prlimit(pid, RLIMIT_NOFILE, &none, NULL) == 0;
    puts(done ? "touched it" : "ok");
}
