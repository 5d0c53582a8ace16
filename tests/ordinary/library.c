#define _GNU_SOURCE
#include <fcntl.h>
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>
#include <pthread.h>
#include <pwd.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>
#include <wchar.h>
#include <wctype.h>

#define SHOW(value) printf("%s: %ld\n", #value, (long)(value))

static void text(void) {
    wchar_t line[64];
    SHOW(setlocale(LC_ALL, "") != NULL);
    puts(nl_langinfo(CODESET));
    SHOW(fgetws(line, 64, stdin) != NULL);
    printf("%zu %lc\n", wcslen(line), towupper(line[3]));
    SHOW(iconv_close(iconv_open("UTF-16", "ISO-8859-1")));
    const time_t start = 0;
    fputs(asctime(localtime(&start)), stdout);
}

static void temporary_files(void) {
    FILE *nameless = tmpfile();
    SHOW(fputs("x", nameless) >= 0);
    rewind(nameless);
    SHOW(fgetc(nameless));
    fclose(nameless);
    char name[] = "/tmp/libraryXXXXXX";
    const int file = mkstemp(name);
    struct stat about;
    SHOW(posix_fallocate(file, 0, 10) + fchmod(file, 0640) + fsync(file));
    SHOW(stat(name, &about) + about.st_mode + about.st_size);
    SHOW(close(file) + remove(name));
    SHOW(access(name, F_OK));
}

static void own_files(void) {
    struct stat about;
    const struct utimbuf times = {3, 4};
    SHOW(mkdir("folder", 0755));
    SHOW(close(creat("folder/file", 0644)));
    SHOW(rename("folder/file", "file"));
    SHOW(symlink("file", "soft") + link("file", "hard"));
    SHOW(truncate("soft", 5) + chmod("soft", 0600));
    SHOW(utime("hard", &times));
    SHOW(stat("file", &about));
    printf("%o %ld %ld\n", about.st_mode, (long)about.st_size, (long)about.st_mtime);
}

static pthread_barrier_t everyone;

static void *meet(void *nothing) {
    pthread_barrier_wait(&everyone);
    return nothing;
}

static void threads(void) {
    pthread_t crowd[200];
    pthread_barrier_init(&everyone, NULL, 200);
    for (int at = 0; at < 200; at++) pthread_create(&crowd[at], NULL, meet, NULL);
    for (int at = 0; at < 200; at++) pthread_join(crowd[at], NULL);
    char name[32];
    sprintf(name, "/library-%d", getpid());
    SHOW(sem_wait(sem_open(name, O_CREAT, 0600, 1)));
    SHOW(sem_unlink(name));
    SHOW(munmap(mmap(NULL, 64, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), 64));
}

static void the_system(void) {
    int pair[2];
    char heard[2];
    SHOW(socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
    SHOW(send(pair[0], "hi", 2, 0));
    SHOW(recv(pair[1], heard, 2, 0));
    sigset_t alarm;
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    sigprocmask(SIG_BLOCK, &alarm, NULL);
    timer_t timer;
    const struct itimerspec soon = {.it_value.tv_nsec = 1000};
    SHOW(timer_create(CLOCK_MONOTONIC, NULL, &timer));
    SHOW(timer_settime(timer, 0, &soon, NULL));
    SHOW(sigwaitinfo(&alarm, NULL));
    SHOW(getpwuid(getuid()) != NULL && getenv("HOME") != NULL && getenv("USER") != NULL);
    SHOW(sysconf(_SC_NPROCESSORS_ONLN) > 0);
}

int main(void) {
    text();
    temporary_files();
    own_files();
    threads();
    the_system();
    return 3;
}
