// Loaded before the C library in a seeded run. The clock, the process id and the system's random
// bytes then follow from PAGELLA_SEED, so `srand(time(0))` differs between seeds and repeats for one.
#define _GNU_SOURCE
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static uint64_t seed(void) {
    const char *text = getenv("PAGELLA_SEED");
    return text ? strtoull(text, NULL, 10) : 0;
}

// SplitMix64's output for the seed's stream.
static uint64_t draw(uint64_t position) {
    uint64_t bits = (seed() << 32 | position) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

// It starts within the seed's second, and moves on at each reading so that a wait for it ends.
static uint64_t nanoseconds(void) {
    static _Atomic uint64_t readings;
    return seed() * 1000000000 + draw(0) % 900000000 + 10000 * readings++;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    if (clock != CLOCK_REALTIME && clock != CLOCK_REALTIME_COARSE) {
        return (int)syscall(SYS_clock_gettime, clock, now);
    }
    const uint64_t value = nanoseconds();
    *now = (struct timespec){(time_t)(value / 1000000000), (long)(value % 1000000000)};
    return 0;
}

int gettimeofday(struct timeval *restrict now, void *restrict zone) {
    (void)zone;
    const uint64_t value = nanoseconds() / 1000;
    *now = (struct timeval){(time_t)(value / 1000000), (suseconds_t)(value % 1000000)};
    return 0;
}

time_t time(time_t *copy) {
    const time_t now = (time_t)(nanoseconds() / 1000000000);
    if (copy) *copy = now;
    return now;
}

clock_t clock(void) { return (clock_t)(nanoseconds() / 1000 - seed() * 1000000); }

pid_t getpid(void) { return (pid_t)(2 + seed() % 4000000); }

ssize_t getrandom(void *buffer, size_t length, unsigned flags) {
    static _Atomic uint64_t drawn;
    (void)flags;
    for (size_t at = 0; at < length; at++) ((unsigned char *)buffer)[at] = (unsigned char)draw(++drawn);
    return (ssize_t)length;
}
